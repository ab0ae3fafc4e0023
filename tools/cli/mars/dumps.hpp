// MARS's `dump SEGMENT FORMAT FILE`.
#pragma once

#include <string>

#include "emulator/machine/machine.hpp"
#include "tools/cli/mars/words.hpp"

namespace damips::cli::mars {

// Writes the file. Returns MARS's line for a dump that it would not make, and otherwise nothing.
std::string write_dump(const Machine& machine, const Dump& dump);

}  // namespace damips::cli::mars
