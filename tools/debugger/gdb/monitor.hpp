// GDB's `monitor` commands: what the engine can do and the protocol has no packet for.
#pragma once

#include <string>
#include <string_view>

#include "tools/debugger/engine/debugger.hpp"

namespace damips::debug::gdb {

// The reply, which says so when the command makes no sense.
std::string monitor(Debugger& debugger, std::string_view line);

}  // namespace damips::debug::gdb
