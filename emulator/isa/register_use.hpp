// Which registers an instruction reads and writes, as its row in instructions.def says.
#pragma once

#include <bitset>

#include "emulator/isa/registers.hpp"

namespace damips {

// Indexed by index_of(Reg).
using RegisterSet = std::bitset<register_count>;

// A double is both registers of its pair, and a condition flag is Reg::Fcsr. Left out are $zero, on which nothing can
// depend, the rounding mode, coprocessor 0, and what a system call uses beyond the number in $v0.
struct RegisterUse {
    RegisterSet reads{};
    RegisterSet writes{};
    bool writes_conditionally = false;  // It may leave the old values in place, as movz does, or div by zero.
};

// Nothing, for a word that is no instruction. It searches the table, so a loop should keep the answer.
RegisterUse register_use(Word word);

}  // namespace damips
