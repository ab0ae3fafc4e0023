#pragma once

#include "tools/assembler/assemble.hpp"
#include "tools/images/elf/dwarf.hpp"

namespace damips::images::elf {

// Fills a program's sources and line map from a line table. Files are looked for as if `image` had included them, and
// the rows of one that is missing, or is no longer of the recorded size, are left out.
void attach_sources(const LineTable& table, const SourceFile& image, const AssemblyOptions& options, Program& program);

}  // namespace damips::images::elf
