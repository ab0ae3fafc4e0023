// An assignment in the page: its files, and the program that is written for it.
#pragma once

#include "tools/grader/assignment/assignment.hpp"
#include "tools/web/engine/run.hpp"

namespace damips::web {

// From its files or a bundled one's name. Throws RequestError, with the mistakes in it.
grading::ParsedAssignment assignment_in(const val& files, const std::string& location = ".");

// Gives an AssignmentInfo.
val describe_assignment(const val& files);

// With the files that the project's assignment gives, if it has one.
Launch launch_of(const val& project, const RunSettings& limits = {});

}  // namespace damips::web
