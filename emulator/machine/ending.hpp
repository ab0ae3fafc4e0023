#pragma once

#include <optional>

#include "emulator/machine/machine.hpp"
#include "emulator/text/diagnostic.hpp"

namespace damips {

// For a program that has exited: a warning if it ran off its last instruction, and nobody asked for MARS's rules.
std::optional<Diagnostic> remark_on_ending(const Machine& machine);

}  // namespace damips
