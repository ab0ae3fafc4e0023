// damips_write_manual VERSION: writes the man page and the completions into the working folder.

#include <cstdio>

#include "tools/cli/commands/commands.hpp"
#include "tools/cli/files/files.hpp"
#include "tools/project/packages/manual/manual.hpp"

int main(int argc, char** argv) {
    using namespace damips;
    try {
        if (argc != 2) throw std::invalid_argument("usage: damips_write_manual VERSION");
        manual::Topics topics;
        for (const cli::CommandInfo* info : cli::commands) {
            manual::Topic& topic = topics.emplace_back(manual::Topic{info, info->make(), {}});
            topic.usage = topic.command->usage();
        }
        cli::write_file("damips.1", manual::man_page(topics, argv[1]));
        cli::write_file("damips.bash", manual::bash_completions(topics));
        cli::write_file("_damips", manual::zsh_completions(topics));
        cli::write_file("damips.fish", manual::fish_completions(topics));
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
