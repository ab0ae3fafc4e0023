// Seeded machine code that loops, faults, calls the system and overwrites itself, for comparing engines.
#pragma once

#include <cstdint>
#include <string>

#include "emulator/machine/machine.hpp"

namespace damips {

Program random_program(std::uint32_t seed);

// Gives the registers addresses and awkward numbers.
void randomise_registers(Machine& machine, std::uint32_t seed);

// Empty when the two machines' states and memories are the same.
std::string difference(const Machine& a, const Machine& b);

}  // namespace damips
