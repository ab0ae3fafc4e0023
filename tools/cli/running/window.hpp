// Where the command line gets a window.
#pragma once

#include <memory>
#include <string>

#include "emulator/machine/devices/screen.hpp"
#include "tools/cli/running/terminal.hpp"

namespace damips::cli {

// Throws a Failure that says why, where there can be no window.
std::unique_ptr<Screen> open_window(const DisplaySettings& settings, const std::string& title, Terminal& terminal);

}  // namespace damips::cli
