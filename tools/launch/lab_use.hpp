// Whether a program is written for Digital Lab Sim, which must be known before a window opens.
#pragma once

#include "emulator/isa/program.hpp"

namespace damips {

// True if its code works out the address of one of the registers from constants, or a labelled word of data holds one.
bool uses_lab(const Program& program);

}  // namespace damips
