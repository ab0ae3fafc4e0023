// What the page shows of a machine at rest.
#pragma once

#include "tools/debugger/engine/debugger.hpp"
#include "tools/web/engine/js.hpp"

namespace damips::web {

struct PausedState {
    const Machine& machine;
    const debug::Debugger* debugger;  // Null in a fast run.
    std::string_view reason;          // Unless the run has ended.
    std::optional<Stop> ending;
    std::uint64_t furthest_fast_step;
};

val state_value(const PausedState& at);

// From the word that holds `start`.
val memory_value(const Machine& machine, Address start, std::uint32_t words);

}  // namespace damips::web
