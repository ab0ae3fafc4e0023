// [[compare]]: captures that must match, or differ, between tests.
#pragma once

#include "tools/grader/assignment/details.hpp"
#include "tools/grader/transcript/check.hpp"

namespace damips::grading {

// `captures` has an entry for each case, which is empty unless it passed. Gives lines, or nothing if the rule is met.
std::string check_captures(const CaptureRule& rule, const std::vector<Case>& cases,
                           const std::vector<std::optional<Captures>>& captures);

}  // namespace damips::grading
