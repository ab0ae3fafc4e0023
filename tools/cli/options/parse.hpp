#pragma once

#include <span>
#include <string>

#include "tools/cli/options/command.hpp"

namespace damips::cli {

enum class Request { Run, Help };

// Passes the arguments that follow a command's name to its bindings: the options in the order typed, and then the
// positionals. A mistake in them is a usage Failure.
Request parse_arguments(const Usage& usage, std::span<const std::string> arguments);

}  // namespace damips::cli
