// Random statements made from the rows of the two instruction tables, so that a new row is tried with no change here.
#pragma once

#include <string_view>

#include "emulator/isa/instruction.hpp"
#include "tests/peers/trials.hpp"
#include "tools/assembler/pseudo_instructions.hpp"

namespace damips {

// SPIM writes a condition code as 1, and GNU as $fcc1.
enum class Spelling : std::uint8_t { Spim, Gnu };

Trial trial_of(const Instruction& row, Spelling spelling, Dice& dice);
Trial trial_of(const PseudoInstruction& row, std::string_view name, Dice& dice);

// Whether `list`, whose names are separated by spaces, has `name`.
bool among(std::string_view list, std::string_view name);

}  // namespace damips
