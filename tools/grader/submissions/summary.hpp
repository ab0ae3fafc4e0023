// What `grade` tells the teacher when it has finished, in lines that are safe to print.
#pragma once

#include <optional>
#include <string>

#include "tools/grader/assignment/late_rule.hpp"
#include "tools/grader/reports/class_results.hpp"

namespace damips::grading {

// Of those who handed something in: the spread of scores, who could not be run, and what is left to do by hand.
std::string class_summary(const ClassResults& results, const std::optional<LateRule>& late);

}  // namespace damips::grading
