#include "emulator/machine/calls/system_call.hpp"

#include <algorithm>
#include <array>

#include "emulator/machine/calls/call.hpp"
#include "emulator/machine/linux/linux.hpp"

namespace damips {
namespace {

constexpr std::array table = {
#define SYSTEM_CALL(number, name, summary) SystemCall{number, #name, calls::name, summary},
#include "emulator/machine/calls/calls.def"
#undef SYSTEM_CALL
};

bool perform(calls::Call& call, Word number) {
    if (const SystemCall* row = find_system_call(number)) return row->perform(call);
    return o32::takes_call(call.hardware(), number) ? o32::perform(call, number) : call.fail(FaultKind::UnknownCall);
}

}  // namespace

std::span<const SystemCall> system_calls() {
    constexpr Word first_private = 9000;
    const auto is_listed = [](const SystemCall& row) { return row.number < first_private; };
    return std::span(table).first(static_cast<std::size_t>(std::count_if(table.begin(), table.end(), is_listed)));
}

const SystemCall* find_system_call(Word number) {
    for (const SystemCall& row : table) {
        if (row.number == number) return &row;
    }
    return nullptr;
}

bool calls_have_handled_too_much(const Hardware& hardware) {
    constexpr std::uint64_t always_allowed = 64U << 20;
    constexpr std::uint64_t bytes_per_step = 16;
    const std::uint64_t handled = hardware.state.services.bytes_handled;
    return handled > always_allowed && (handled - always_allowed) / bytes_per_step > hardware.options.max_steps;
}

bool system_call(Hardware& hardware, Observer& observer) {
    calls::Call call(hardware, observer);
    const bool completed = perform(call, call.get(Reg::V0));
    if (!completed && hardware.stop) return false;  // A call that waits for input counts when it is tried again.
    call.services().bytes_handled += call.bytes_handled();
    if (!hardware.stop && calls_have_handled_too_much(hardware)) hardware.stop = Stop{.reason = StopReason::StepLimit};
    return completed;
}

}  // namespace damips
