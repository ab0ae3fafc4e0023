// Finds how a submission reads its input, among the ways that the assignment's [typing] allows.
#pragma once

#include <string>

#include "tools/grader/marking/case_runner.hpp"

namespace damips::grading {

// Leaves the runner with the first way that gets furthest in the rule's tests of this part.
// Typing as written wins a tie.
void settle_typing(const Assignment::Details& details, const Part& part, CaseRunner& runner);

// Runs a case. If the program then waits for more, each of the rule's last inputs is tried, and Result::typing says
// which one ended it. findings() and explain() hold as after CaseRunner::run.
Result run_to_its_end(const TypingRule& rule, CaseRunner& runner, const Case& test);

// How a way departs from typing as written, as lines for the student. Empty if it does not.
std::string describe(const Typing& typing);

}  // namespace damips::grading
