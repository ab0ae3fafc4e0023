// A display script: what a user would do at the window, a line for each action.
#pragma once

#include <string>
#include <vector>

#include "emulator/machine/devices/display.hpp"
#include "emulator/text/diagnostic.hpp"

namespace damips::display {

constexpr std::size_t largest_script = 1U << 20;

// One of three things: events that arrive together, a pause, or a screenshot.
struct Action {
    Span span{};
    std::vector<DisplayEvent> events{};
    std::uint32_t milliseconds = 0;
    std::string screenshot{};
};

struct Script {
    Sources sources{};
    std::vector<Action> actions{};
    std::vector<Diagnostic> errors{};
};

Script parse_script(SourceFile file, const DisplaySettings& settings);

}  // namespace damips::display
