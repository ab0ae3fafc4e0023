// What the page asks about a run: memory, the stack, values, and where they came from.
#pragma once

#include <optional>
#include <string>

#include "tools/web/engine/run.hpp"

namespace damips::web {

// Nothing, if `name` is not one of these questions.
std::optional<val> answer_question(Run& run, const std::string& name, const val& args);

}  // namespace damips::web
