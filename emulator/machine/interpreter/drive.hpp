// What every engine's run has in common: budgets, the step limit, timers and interrupts.
#pragma once

#include <algorithm>
#include <cstdint>

#include "emulator/machine/exceptions.hpp"
#include "emulator/machine/hardware.hpp"

namespace damips {

// `engine(until)` runs at least one instruction, and stops by step `until`, at a stop, or when an event falls due.
Stop drive(Hardware& hardware, Observer& observer, std::uint64_t budget, auto engine) {
    State& state = hardware.state;
    if (state.services.exit_status) return {.reason = StopReason::Exited, .exit_status = *state.services.exit_status};

    const std::uint64_t limit = hardware.options.max_steps;
    const std::uint64_t end = std::min(limit, state.cpu.steps + std::min(budget, unlimited - state.cpu.steps));
    hardware.stop.reset();
    while (!hardware.stop && state.cpu.steps < end) {
        if (state.cpu.steps >= state.next_event) handle_events(hardware, observer);
        if (!hardware.stop) engine(std::min(end, state.next_event));
    }
    if (hardware.stop) return *hardware.stop;
    if (state.cpu.steps < limit) return {.reason = StopReason::Paused};
    return exit_if_past_end(hardware) ? Stop{.reason = StopReason::Exited} : Stop{.reason = StopReason::StepLimit};
}

}  // namespace damips
