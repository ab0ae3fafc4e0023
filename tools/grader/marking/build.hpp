// From a submission to a program for a test.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tools/grader/assignment/details.hpp"
#include "tools/launch/prepare.hpp"

namespace damips::grading {

struct Selection {
    Sources files{};     // The main one first. Empty if the submission has no source.
    std::string note{};  // Says which program was taken, if there were several.
};

Selection select_sources(const Assignment& assignment, const Submission& submission);

// With the given files and, for a call, its caller, which makes the call itself.
PreparedProgram prepare_for(const Assignment& assignment, const Submission& submission, const Selection& selection,
                            const Call* call);

// Whether a place in such a program was written by the student.
bool is_submitted(const Assignment& assignment, const Program& program, Span span);

}  // namespace damips::grading
