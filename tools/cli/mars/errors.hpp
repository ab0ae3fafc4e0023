// Errors in the lines that scripts written for MARS look for.
#pragma once

#include <string>

#include "emulator/machine/machine.hpp"
#include "tools/launch/prepare.hpp"

namespace damips::cli::mars {

std::string assembly_errors(const PreparedProgram& prepared);

// For a run that ended in a fault, or at any limit but that on steps.
std::string run_error(const Machine& machine, const Stop& stop);

}  // namespace damips::cli::mars
