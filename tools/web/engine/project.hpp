// From the editor's files and options to a program, and what the page is told of it.
#pragma once

#include <optional>

#include "emulator/machine/devices/display.hpp"
#include "tools/launch/prepare.hpp"
#include "tools/web/engine/js.hpp"

namespace damips::web {

// The user's own, and not those that an assignment gives.
Folder files_in(const val& project);

// `settings`, with the project's options in place of theirs.
RunSettings settings_in(const val& project, RunSettings settings = {});

val display_value(const DisplaySettings& settings);
val assembled_value(const PreparedProgram& prepared);

}  // namespace damips::web
