// Which of some files make up a program, where nobody has named them.
#pragma once

#include <string>
#include <vector>

#include "emulator/text/source.hpp"

namespace damips {

struct ProgramFiles {
    Sources files{};                         // The one with `main` first, since MARS starts at the first instruction.
    std::vector<std::string> other_mains{};  // The names of the files that were passed over for having one too.
};

// Leaves out copies, and files that are included or named `.inc`. Of several with a `main`, the first is taken.
ProgramFiles choose_program_files(Sources candidates);

}  // namespace damips
