#include "tools/cli/spim/prompt.hpp"

namespace damips::cli::spim {

int run_prompt(const Flags& /*flags*/) {
    throw Failure(exit_status::usage, "a file to run is needed, since there is no (spim) prompt",
                  "type `spim -file FILE`; `spim --help` lists the flags");
}

}  // namespace damips::cli::spim
