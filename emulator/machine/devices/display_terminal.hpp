// The two commands of the display in MARS's Keyboard and Display MMIO Simulator.
#pragma once

#include <string>

#include "emulator/isa/program.hpp"

namespace damips {

// What a word stored to the transmitter prints: its low byte, or a command as the ANSI sequence that terminals know.
std::string transmitted_text(const Program& program, Word value);

}  // namespace damips
