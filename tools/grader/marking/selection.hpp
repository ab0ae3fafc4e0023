// Chooses the files to mark. docs/assignments.md gives the rules, under "Which files are assembled".
#pragma once

#include <span>

#include "tools/grader/marking/build.hpp"

namespace damips::grading {

// It depends on nothing but its arguments, so every front end makes the same choice. No hidden test is run.
Selection select_sources(const Assignment& assignment, const Part& part, const Submission& submission);

// For a part that has no tests. It spares the page the code that runs them.
Selection select_untested(const Assignment& assignment, const Part& part, const Submission& submission);

// The files that some part is built from, each once. They point into the selections.
std::vector<const SourceFile*> files_used(std::span<const Selection> selections);

// What was renamed, chosen and passed over in all those parts, each said once.
std::vector<std::string> notes_on(std::span<const Selection> selections);

}  // namespace damips::grading
