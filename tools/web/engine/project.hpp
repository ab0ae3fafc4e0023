// From the editor's files to a program, and what the page is told of it.
#pragma once

#include <optional>

#include "emulator/machine/devices/display.hpp"
#include "tools/assembler/assemble.hpp"
#include "tools/web/engine/js.hpp"

namespace damips::web {

struct Build {
    Assembly assembly;
    std::optional<DisplaySettings> display{};
};

Sources sources_in(const val& project);
std::optional<Dialect> dialect_in(const val& project);

Build build(const val& project);

val display_value(const DisplaySettings& settings);
val assembled_value(const Build& built);

}  // namespace damips::web
