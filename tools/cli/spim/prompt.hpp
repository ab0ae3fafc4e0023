#pragma once

#include "tools/cli/spim/flags.hpp"

namespace damips::cli::spim {

// What `spim` does when it is given no file. Gives the exit status.
int run_prompt(const Flags& flags);

}  // namespace damips::cli::spim
