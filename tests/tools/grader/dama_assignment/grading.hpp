// Marking one source file against the Dama assignment.

#pragma once

#include <map>
#include <string>

#include "tools/grader/assignment/assignment.hpp"

namespace damips::dama {

// The verdict of each item that did not pass, by its name.
using Losses = std::map<std::string, std::string>;

struct Result {
    double score = 0;
    Losses losses{};
    std::string feedback{};
};

std::string assignment_path();
const grading::Assignment& assignment();
Result grade(const std::string& file_name, const std::string& source);

}  // namespace damips::dama
