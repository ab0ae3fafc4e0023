#pragma once

#include "emulator/machine/machine.hpp"
#include "emulator/text/diagnostic.hpp"

namespace damips {

// Puts a fault or a limit into words: the source line, the values involved and the likely cause. The machine must be
// as the stop left it. Render the result with the program's sources.
Diagnostic explain(const Machine& machine, const Stop& stop);

// Whether the pc is in straight code whose `jr $ra` leads back into it, with nothing there that could end the run.
bool returns_to_itself_for_ever(const Machine& machine);

}  // namespace damips
