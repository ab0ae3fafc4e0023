// All that a front end can ask of a run. Each one fills this in, so a source behaves alike in all of them.
#pragma once

#include "emulator/jit/jit.hpp"
#include "emulator/machine/options.hpp"
#include "tools/analysis/checks/checker.hpp"
#include "tools/analysis/timing/settings.hpp"
#include "tools/assembler/assemble.hpp"
#include "tools/launch/display_settings.hpp"

namespace damips {

struct RunSettings {
    AssemblyOptions assembly{};  // prepare() gives it the machine's memory limits, and the way to included files.
    MachineOptions machine{};    // prepare() gives it the display.
    display::Overrides display{};
    bool has_screen = false;  // Someone will look at the display, so there must be one.
    CheckSet checks{};
    std::optional<timing::Settings> timing{};
    EngineChoice engine = EngineChoice::Auto;
};

}  // namespace damips
