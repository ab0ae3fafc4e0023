// An assignment's tests, and a student's attempt at them, as JSON for an editor. docs/editors.md has the fields.
#pragma once

#include <string>

#include "tools/grader/marking/mark.hpp"

namespace damips::cli {

// Without marks, it only lists the tests.
std::string attempt_json(const grading::Scheme& scheme, const grading::Marks* marks);

}  // namespace damips::cli
