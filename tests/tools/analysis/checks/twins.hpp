// A faulty program and its correct twin are one text, in which `{faulty|correct}` marks where they differ.
// `;` ends a line. The comment `#here` marks the line where the mistake matters, and `#cause` the line that caused it.
#pragma once

#include <string>
#include <vector>

#include "tools/analysis/checks/checker.hpp"
#include "tools/assembler/assemble.hpp"

namespace damips {

inline const std::string quit = "; li $v0, 10; syscall;";

struct Trial {
    AssemblyOptions assembly{.dialect = Dialect::Spim};
    CheckSet checks = default_checks();
    std::string input{};
};

// The faulty twin gets exactly one finding, which says `words`, and none with that check off. The correct twin gets
// none. Unless the trial asks for delay slots, this holds in both dialects, and again with a nop after each jump.
void check_twins(Check check, const std::string& words, const std::string& text, const Trial& trial = {});

// The program exits with no finding, under the same variations.
void check_clean(const std::string& text, const Trial& trial = {});

}  // namespace damips
