#pragma once

#include "tests/tools/cli/workspace.hpp"

namespace damips {

using Words = std::vector<std::string>;

inline const std::string then_prints_t1 = "move $a0, $t1\nli $v0, 1\nsyscall\n";

// Runs `damips spim WORD...` in the folder.
inline ProcessResult our_spim(const Workspace& folder, Words words, const std::string& banner = "0") {
    words.insert(words.begin(), "spim");
    return run_damips(words, {}, {.cwd = folder.path(), .env = {{"DAMIPS_SPIM_BANNER", banner}}});
}

inline ProcessResult our_spim(const std::string& source, Words flags = {}) {
    flags.insert(flags.end(), {"-file", "p.s"});
    return our_spim(Workspace(source), flags);
}

}  // namespace damips
