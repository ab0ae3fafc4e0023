// Chooses the files to mark. docs/assignments.md gives the rules, under "Which files are assembled".
#pragma once

#include "tools/grader/marking/build.hpp"

namespace damips::grading {

// It depends on nothing but its arguments, so every front end makes the same choice. No hidden test is run.
Selection select_sources(const Assignment& assignment, const Submission& submission);

}  // namespace damips::grading
