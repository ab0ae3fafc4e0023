// The man page and the shells' completions, made from the same data as the parser and the help.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "tools/cli/options/command.hpp"

namespace damips::manual {

struct Topic {
    const cli::CommandInfo* info;
    std::unique_ptr<cli::Command> command;  // What the usage is bound to.
    cli::Usage usage;
};

using Topics = std::vector<Topic>;

std::string man_page(const Topics& topics, std::string_view version);
std::string bash_completions(const Topics& topics);
std::string zsh_completions(const Topics& topics);
std::string fish_completions(const Topics& topics);

}  // namespace damips::manual
