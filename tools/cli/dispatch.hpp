#pragma once

#include <span>
#include <string>

namespace damips::cli {

// Does what a command line asks, and gives the exit status. The program's own name comes first.
int dispatch(std::span<const std::string> command_line);

}  // namespace damips::cli
