#pragma once

#include <string>

#include "tools/grader/assignment/assignment.hpp"

namespace damips::grading {

struct MarkingOptions {
    bool visible_only = false;               // Hidden tests are not run, and score nothing.
    std::optional<std::size_t> only_test{};  // Nor is any test but the one at this place in the scheme.
};

// Does no I/O, may be called from many threads at once, and gives the same marks every time. Its time and memory are
// bounded by the assignment's limits, whatever the submission holds.
Marks mark(const Assignment& assignment, const Submission& submission, const MarkingOptions& options = {});

// The submitted files that mark() would assemble or include, decoded, and named as its feedback names them.
Folder source_files(const Assignment& assignment, const Submission& submission);

}  // namespace damips::grading
