// The zip file that Gradescope builds an autograder from.
#pragma once

#include <string>

#include "tools/cli/files/assignment_files.hpp"

namespace damips::cli {

// `binary` is as for Package::add_damips.
std::string autograder_zip(const AssignmentFiles& assignment, const std::string& binary, bool release_hidden);

}  // namespace damips::cli
