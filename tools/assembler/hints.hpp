// Advice that several kinds of error share.
#pragma once

#include <string>
#include <string_view>

#include "emulator/text/advice.hpp"

namespace damips::assembler {

inline constexpr std::string_view label_hint = "`la` loads a label's address into a register, and `lw` the word there";

// Help for a name that looks like an attempt at a register, or nothing.
Advice register_hint(std::string_view written);

// How MIPS does what a word from another language or processor does, or nothing.
std::string_view foreign_instruction_hint(std::string_view name);

}  // namespace damips::assembler
