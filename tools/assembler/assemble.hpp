// The assembler's front door: source text in, a Program and its diagnostics out. It does no I/O of its own.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "emulator/isa/program.hpp"
#include "emulator/text/diagnostic.hpp"

namespace damips {

// Finds the file that `.include "path"` names in the file `from`. On failure it may say why in `problem`.
using IncludeLoader =
    std::function<std::optional<SourceFile>(std::string_view path, const SourceFile& from, std::string& problem)>;

// Which programs are linked with the C library, for the names that they leave undefined.
enum class CLibrary : std::uint8_t { Always, ForCompilerOutput, Never };

struct AssemblyOptions {
    std::optional<Dialect> dialect{};  // Chosen from the source when not given.
    std::string entry{};               // A label to start at, in place of the dialect's rule.
    bool delayed_branches = false;     // Always on in the mips32 dialect.
    bool delayed_loads = false;
    bool pseudo_instructions = true;
    ByteOrder byte_order = ByteOrder::Little;

    // Whether our start-up code comes first in the text, in the dialects that have any. Without it the program starts
    // at `entry`, else `__start`, else `main`, else its first instruction. A program with its own `__start` needs none.
    bool start_up_code = true;

    // The dialect's map when not given; text_base and data_base then move one segment each.
    std::optional<MemoryMap> map{};
    std::optional<Address> text_base{};
    std::optional<Address> data_base{};

    IncludeLoader load_include{};  // Without one, .include is an error.

    // How many of the last files a tool wrote, such as a test's caller. Like built-in files, they have no say in the
    // dialect.
    std::size_t added_files = 0;

    CLibrary c_library = CLibrary::Always;
    std::vector<std::string> c_functions{};  // With ForCompilerOutput, those that any program may call.

    MemoryLimits memory_limits{};
    std::size_t max_source = 64U << 20;  // In bytes, after includes and macros.
    std::size_t max_nesting = 100;       // Of macros, includes and expressions.
};

struct Assembly {
    Program program;  // Must not be run unless ok(); its sources always serve to render the diagnostics.
    std::vector<Diagnostic> diagnostics;

    [[nodiscard]] bool ok() const { return !has_errors(diagnostics); }
};

// A source with no instruction is an error.
Assembly assemble(Sources files, const AssemblyOptions& options = {});

}  // namespace damips
