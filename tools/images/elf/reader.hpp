// Loads an ELF executable: ours, or a static little-endian one from another linker. It does no I/O of its own.
#pragma once

#include <string>
#include <string_view>

#include "tools/assembler/assemble.hpp"

namespace damips {

bool is_elf(std::string_view bytes);

// Of the options, the dialect, delays and entry override the file's, the limits apply, and the include loader finds
// the sources. Damage to the symbols or the line table is only a warning.
Assembly read_elf(const std::string& name, std::string_view bytes, const AssemblyOptions& options = {});

}  // namespace damips
