#pragma once

#include <span>
#include <string_view>

#include "emulator/machine/observer.hpp"

namespace damips {

struct Hardware;

// Performs the call that $v0 names. False when it did not complete: it faulted, or waits for input.
bool system_call(Hardware& hardware, Observer& observer);

// A call is one step however many bytes it handles, so a step limit bounds those too. Else it would not bound time.
bool calls_have_handled_too_much(const Hardware& hardware);

namespace calls {
class Call;
}

struct SystemCall {
    Word number;
    std::string_view name;
    bool (*perform)(calls::Call& call);
    std::string_view summary;
};

// In order of number.
std::span<const SystemCall> system_calls();
const SystemCall* find_system_call(Word number);

}  // namespace damips
