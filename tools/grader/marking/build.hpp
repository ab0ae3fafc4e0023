// From a submission to a program for a test. Commands that run one test, such as the debugger, start here.
//
// The cases are assignment.details->cases. To run one: assemble_for(), a Machine with its options, its transcript's
// input, and MemoryFiles(*files, details->file_bytes). A call test's program makes the call itself, so its machine
// needs no preparing.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tools/grader/assignment/details.hpp"

namespace damips::grading {

// By a case's name, or a test's for its first. Null if there is none.
const Case* find_case(const Assignment& assignment, std::string_view name);

struct Selection {
    Sources files{};     // The main one first. Empty if the submission has no source.
    std::string note{};  // Says which program was taken, if there were several.
};

Selection select_sources(const Assignment& assignment, const Submission& submission);

// With the given files and, for a call, its caller.
Assembly assemble_for(const Assignment& assignment, const Submission& submission, const Selection& selection,
                      const Call* call);
Assembly assemble_for(const Assignment& assignment, const Submission& submission, const Case& test);

// Whether a place in such a program was written by the student.
bool is_submitted(const Assignment& assignment, const Program& program, Span span);

}  // namespace damips::grading
