// The rule that a source opens with a comment in words.
#pragma once

#include <string>

#include "tools/grader/assignment/details.hpp"

namespace damips::grading {

// The complaint as lines, or nothing if the rule is met.
std::string check_opening_comment(const CommentRule& rule, const SourceFile& file);

}  // namespace damips::grading
