// A quick look through the sources and what they include, before they are assembled: where they start, and whose
// dialect they are in.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "emulator/isa/dialect.hpp"
#include "tools/assembler/files.hpp"
#include "tools/assembler/origin.hpp"

namespace damips::assembler {

struct Survey {
    bool has_main = false;
    bool has_start = false;
    Dialect dialect = Dialect::Spim;
    std::string reason{};         // A clause that follows "because".
    bool main_returns = false;    // Which rules MARS out, even for a source that SPIM refuses.
    bool function_first = false;  // A function stands above `main`, so MARS must be told to start at `main`.
    Origins origins{};
};

// Judges `roots` as one program. What they include is added to `files`.
Survey survey(Files& files, std::span<const std::uint32_t> roots, const AssemblyOptions& options);

}  // namespace damips::assembler
