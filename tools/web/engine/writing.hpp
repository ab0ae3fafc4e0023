// The page's face on tools/language: help while writing.
#pragma once

#include <optional>
#include <string>

#include "tools/web/engine/js.hpp"

namespace damips::web {

// Nullopt unless `name` is one of the Writing requests of ../src/engine/writing.ts.
std::optional<val> help_with_writing(const std::string& name, const val& args);

// Null if the diagnostic has no edits.
val fix_value(const Diagnostic& diagnostic, const Sources& sources);

}  // namespace damips::web
