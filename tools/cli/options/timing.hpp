// The options that choose a model of the pipeline and caches.
#pragma once

#include <optional>

#include "tools/analysis/timing/settings.hpp"
#include "tools/cli/options/command.hpp"

namespace damips::cli {

// Any of them turns the model on.
OptionGroup timing_options(std::optional<timing::Settings>& settings);

}  // namespace damips::cli
