// From a name on the command line to an assignment. A location is a folder, its assignment.toml, or the name of a
// bundled assignment, such as "dama". A folder of that name with an assignment.toml comes before the bundled one.
#pragma once

#include <string>
#include <string_view>

#include "tools/grader/assignment/assignment.hpp"

namespace damips::cli {

using grading::assignment_file;

struct AssignmentFiles {
    std::string location;  // The folder, or the bundled assignment's name.
    bool bundled = false;
    Folder files{};  // Sorted by path. Hidden files, editors' backups, zip files and results are left out.
};

bool is_assignment(const std::string& location);

// Throws Failure 66 for what cannot be read, is no assignment, or is too large to be one.
AssignmentFiles read_assignment(const std::string& location);
AssignmentFiles bundled_assignment(const std::string& name);

// These print the assignment's diagnostics, and throw Failure 65 if one is an error.
grading::Assignment load_assignment(const AssignmentFiles& files);
grading::Assignment load_assignment(const std::string& location);

}  // namespace damips::cli
