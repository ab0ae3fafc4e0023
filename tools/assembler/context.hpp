// What the parts of the assembler share while they go through the source once.
#pragma once

#include "tools/assembler/assemble.hpp"
#include "tools/assembler/layout.hpp"
#include "tools/assembler/names.hpp"
#include "tools/assembler/origin.hpp"
#include "tools/assembler/references.hpp"
#include "tools/assembler/reporter.hpp"

namespace damips::assembler {

struct Context {
    // `blank` has its dialect, delays and memory map, and no contents.
    Context(const AssemblyOptions& settings, Program blank, const Files& files)
        : options(settings), program(std::move(blank)), report(files) {}

    const AssemblyOptions& options;
    Program program;
    Reporter report;
    Names names{report};
    Layout layout{program, options.memory_limits, names, report};
    References references{program, names, layout, report};
    bool in_c_library = false;
    bool pseudo_instructions = true;  // In the current file: start-up code and handlers may always use them.
    Origins origins{};
    Origin origin = Origin::Plain;  // Of the current file.
};

}  // namespace damips::assembler
