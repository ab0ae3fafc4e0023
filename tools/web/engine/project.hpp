// From the editor's files to a program, and what the page is told of it.
#pragma once

#include <optional>

#include "emulator/machine/devices/display.hpp"
#include "tools/launch/prepare.hpp"
#include "tools/web/engine/js.hpp"

namespace damips::web {

Folder files_in(const val& project);

// With the usual checks, and the project's dialect.
PreparedProgram build(const val& project, RunSettings settings = {});

val display_value(const DisplaySettings& settings);
val assembled_value(const PreparedProgram& prepared);

}  // namespace damips::web
