#pragma once

#include <string>

#include "emulator/machine/machine.hpp"
#include "tools/grader/assignment/details.hpp"

namespace damips::grading {

// The complaint if the submission, loaded in `machine`, calls too few functions of its own.
std::string check_functions(const FunctionsRule& rule, const Assignment& assignment, const Machine& machine);

}  // namespace damips::grading
