// A run at the console under any of --check, --trace, --stats and --profile.
#pragma once

#include "tools/cli/options/checking.hpp"

namespace damips::cli {

struct WatchSettings {
    CheckSettings checks{};
    bool trace = false;
    bool stats = false;
    bool profile = false;
};

// --trace, --stats and --profile.
OptionGroup measuring_options(WatchSettings& settings);

// Runs to the end, as fast as the settings allow, and reports on standard error. Returns the exit status.
int run_watched(Machine& machine, ConsoleHost& console, const WatchSettings& settings);

}  // namespace damips::cli
