// The pipeline, caches and predictor, in the shapes that ../src/engine/timing.ts gives.
#pragma once

#include <optional>

#include "tools/analysis/timing/timing.hpp"
#include "tools/web/engine/js.hpp"

namespace damips::web {

// From settings by name, on top of `settings`. Throws RequestError.
timing::Settings timing_in(const val& named, timing::Settings settings = {});

val timing_value(const timing::Timing& timed, std::uint64_t first_step);

}  // namespace damips::web
