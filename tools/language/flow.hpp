// Warnings that need no run, found by following the branches and calls of the assembled code.
#pragma once

#include <vector>

#include "emulator/isa/program.hpp"
#include "emulator/text/diagnostic.hpp"
#include "tools/launch/prepare.hpp"

namespace damips::language {

// For a program that assembled without an error; it may have undefined labels, and need have no `main`. The ids are
// "unreachable-code", "runs-into-function" and "unsaved-ra".
std::vector<Diagnostic> flow_warnings(const Program& program);

// The assembler's, and then those, unless there is an error: a line with no code would make its neighbours look wrong.
std::vector<Diagnostic> diagnostics_of(const PreparedProgram& prepared);

}  // namespace damips::language
