// How feedback points at a student's code: by places in it, and by the command that opens it in the debugger.
#pragma once

#include <span>

#include "tools/grader/marking/build.hpp"

namespace damips::grading {

constexpr std::size_t most_findings = 3;

// The first few.
std::vector<PlacedMessage> placed(std::span<const Diagnostic> diagnostics, const Sources& sources);
std::vector<PlacedMessage> errors_of(const PreparedProgram& prepared);

std::string debug_command(const Assignment& assignment, const Submission& submission, const Selection& selection,
                          const FailingStep& at);

}  // namespace damips::grading
