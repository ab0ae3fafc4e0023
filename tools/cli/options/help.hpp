// The help texts, made from the commands' descriptions.
#pragma once

#include <string>

#include "tools/cli/options/command.hpp"

namespace damips::cli {

std::string program_help();
std::string command_help(const CommandInfo& command, const Usage& usage);

// Such as "damips run [OPTION...] FILE... [-- ARG...]".
std::string synopsis(const CommandInfo& command, const Usage& usage);

}  // namespace damips::cli
