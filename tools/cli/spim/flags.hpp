// SPIM's command line: the flags of versions 8 and 9, and those of our own options that SPIM has no word for.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "tools/cli/options/settings.hpp"

namespace damips::cli::spim {

enum class Action { Run, Help, Assemble, Dump, FullDump };

struct Flags {
    Flags();

    Action action = Action::Run;
    std::string file;  // Empty for the prompt.
    RunSettings settings;
    std::string files_folder = ".";
    bool load_handler = true;
    std::string handler_file;  // Empty for our own handler.
    bool quiet = false;
    std::uint64_t max_exceptions = 100'000;
    std::vector<std::string> unknown;  // Words that were passed over.
};

// The flags, bound to `flags`, for the parser below and for the help.
std::vector<OptionGroup> describe_flags(Flags& flags);

// Later flags override earlier ones. The first word that is no flag is the file, and the rest are its arguments.
void parse_flags(std::span<const std::string> words, Flags& flags);

}  // namespace damips::cli::spim
