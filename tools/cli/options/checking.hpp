// The options that choose the checks.
#pragma once

#include "tools/analysis/checks/checker.hpp"
#include "tools/cli/options/command.hpp"

namespace damips::cli {

// --check, --also-check and --no-check. Any of them turns the usual checks on, and the last mention of a name wins.
OptionGroup check_options(CheckSet& checks);

}  // namespace damips::cli
