#include "emulator/machine/calls/system_call.hpp"

#include <array>

#include "emulator/machine/calls/call.hpp"

namespace damips {
namespace {

constexpr std::array table = {
#define SYSTEM_CALL(number, name, summary) SystemCall{number, #name, calls::name, summary},
#include "emulator/machine/calls/calls.def"
#undef SYSTEM_CALL
};

}  // namespace

std::span<const SystemCall> system_calls() { return table; }

const SystemCall* find_system_call(Word number) {
    for (const SystemCall& row : table) {
        if (row.number == number) return &row;
    }
    return nullptr;
}

bool system_call(Hardware& hardware, Observer& observer) {
    calls::Call call(hardware, observer);
    const SystemCall* row = find_system_call(call.get(Reg::V0));
    return row != nullptr ? row->perform(call) : call.fail(FaultKind::UnknownCall);
}

}  // namespace damips
