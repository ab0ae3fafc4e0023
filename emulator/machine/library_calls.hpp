// What happens inside the built-in C library is told at the line of the program that called it.
#pragma once

#include "emulator/machine/machine.hpp"
#include "emulator/text/diagnostic.hpp"

namespace damips {

bool in_c_library(const Program& program, Address address);

// The library is the last thing in the text, from this address on. Without one, this is the text's end.
Address c_library_start(const Program& program);

// For a machine that is in the library at `pc`, the program's call that led there. Otherwise `pc` itself.
Address calling_instruction(const Machine& machine, Address pc);

// Rewords the explanation of a stop at `pc`, if that is in the library, whose registers mean nothing to its caller.
void blame_caller(const Machine& machine, const Stop& stop, Address pc, Diagnostic& explanation);

}  // namespace damips
