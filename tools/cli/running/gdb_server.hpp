#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "tools/cli/running/console_host.hpp"
#include "tools/debugger/engine/debugger.hpp"

namespace damips::cli {

// Lets one GDB debug the program, whose console is our standard streams unless `input` is given. `path` is its first
// file. Gives the program's exit status, or success if GDB ends it.
int serve_gdb(const Program& program, const std::string& path, debug::DebuggerOptions options,
              const ConsoleOptions& console, std::optional<std::string> input, std::uint16_t port);

}  // namespace damips::cli
