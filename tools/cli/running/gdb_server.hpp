#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "tools/cli/running/terminal.hpp"
#include "tools/debugger/engine/debugger.hpp"

namespace damips::cli {

// Lets one GDB debug the program, whose first file is `path`. Gives its exit status, or success if GDB ends it.
int serve_gdb(const PreparedProgram& prepared, const std::string& path, Host host, Terminal& terminal,
              std::uint16_t port);

}  // namespace damips::cli
