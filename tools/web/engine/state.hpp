// What the page shows of a machine at rest.
#pragma once

#include <span>

#include "tools/debugger/engine/debugger.hpp"
#include "tools/web/engine/js.hpp"

namespace damips::web {

struct PausedState {
    const debug::Debugger& debugger;
    std::string_view reason;  // Unless the run has ended.
    bool at_macro_call;
    std::span<const Finding> coming_findings;
    std::uint32_t doubles;
};

val state_value(const PausedState& at);

// A bit for each floating-point register that some statement takes as half of a double.
std::uint32_t registers_used_as_doubles(const Program& program);

// Such as "board+8", or nothing.
std::string pointed_at(const Program& program, Word value);

}  // namespace damips::web
