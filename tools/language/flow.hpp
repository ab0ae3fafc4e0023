// Warnings that need no run, found by following the branches and calls of the assembled code.
#pragma once

#include <vector>

#include "emulator/isa/program.hpp"
#include "emulator/text/diagnostic.hpp"

namespace damips::language {

// For a program that assembled without an error; it may have undefined labels, and need have no `main`. The ids are
// "unreachable-code", "runs-into-function" and "unsaved-ra".
std::vector<Diagnostic> flow_warnings(const Program& program);

}  // namespace damips::language
