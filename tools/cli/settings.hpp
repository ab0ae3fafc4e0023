// The options that several commands share. A command adds the groups that it needs to its Usage.
#pragma once

#include "emulator/jit/jit.hpp"
#include "emulator/machine/options.hpp"
#include "tools/assembler/assemble.hpp"
#include "tools/cli/command.hpp"

namespace damips::cli {

struct Settings {
    AssemblyOptions assembly;
    MachineOptions machine;
    EngineChoice engine = EngineChoice::Auto;
};

// FILE...
Positional source_files(std::vector<std::string>& paths);

// --dialect, --entry, --delayed-branches and --delayed-loads.
OptionGroup dialect_options(Settings& settings);

// --engine.
Option engine_option(Settings& settings);

// --max-text, --max-data, --max-source and --max-nesting.
OptionGroup assembly_limit_options(Settings& settings);

// Those, and --max-steps, --max-output, --max-eof-reads and --max-stack. The help shows the settings' present values
// as the defaults, so a command sets its own first.
OptionGroup limit_options(Settings& settings);

}  // namespace damips::cli
