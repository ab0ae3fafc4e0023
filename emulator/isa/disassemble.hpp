#pragma once

#include <string>

#include "emulator/isa/registers.hpp"

namespace damips {

struct Program;

// Source text that assembles back to `word` at `address`; ".word 0x..." for a word that is no instruction.
// With a program, targets that have a label are shown by it.
std::string disassemble(Word word, Address address, const Program* program = nullptr);

}  // namespace damips
