// Where the command line gets a window.
#pragma once

#include <memory>
#include <string>

#include "tools/cli/running/terminal.hpp"
#include "tools/screen/window/window_screen.hpp"

namespace damips::cli {

// Throws a Failure that says why, where there can be no window.
std::unique_ptr<window::WindowScreen> open_window(const DisplaySettings& settings, const std::string& title,
                                                  Terminal& terminal);

}  // namespace damips::cli
