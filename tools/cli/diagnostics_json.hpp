// Diagnostics for other programs to read. docs/editors.md describes the fields.
#pragma once

#include <span>
#include <string>

#include "emulator/text/diagnostic.hpp"

namespace damips::cli {

// A line of ASCII for each diagnostic.
std::string json_lines(std::span<const Diagnostic> diagnostics, const Sources& sources, const LimitNamer& name_limit);

}  // namespace damips::cli
