// The zip file that Gradescope builds an autograder from.
#pragma once

#include <string>

#include "tools/cli/files/assignment_files.hpp"

namespace damips::cli {

// `binary` is a damips for x86-64 Linux. If it is empty, the running program is packed, with its C library.
std::string autograder_zip(const AssignmentFiles& assignment, const std::string& binary);

}  // namespace damips::cli
