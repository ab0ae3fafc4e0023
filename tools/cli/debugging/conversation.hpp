// A person or a script at the debugger's prompt, line by line or on the full screen.
#pragma once

#include <functional>
#include <optional>

#include "tools/cli/running/display.hpp"
#include "tools/cli/running/terminal.hpp"

namespace damips::cli {

struct ConversationOptions {
    std::uint64_t first_step = 0;
    bool full_screen = false;
    std::function<void()> restarting;
    std::function<std::optional<PreparedProgram>()> reload;  // Nullopt if nothing has changed.
};

// Returns at `quit`, or at the end of the commands.
void converse(const PreparedProgram& prepared, Host host, Terminal& terminal, Display& display,
              const ConversationOptions& options);

}  // namespace damips::cli
