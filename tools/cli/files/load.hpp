// From names on the command line to a program that can run. Diagnostics go to standard error, and a program that
// cannot be read or assembled is a Failure.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "tools/assembler/assemble.hpp"

namespace damips::cli {

// `sources`, such as an exception handler, are assembled before the files.
// Sources, or one ELF executable.
Program load_program(std::span<const std::string> paths, AssemblyOptions options, Sources sources = {});

// The same, for a command that reports the diagnostics itself.
Assembly assemble_files(std::span<const std::string> paths, AssemblyOptions options, Sources sources = {});

// Reports the diagnostics of what was assembled elsewhere.
Program program_or_fail(Assembly assembly);

// The embedded .s files whose paths start with `prefix`, such as "asm/race/". They may include other embedded files.
Program load_bundled_program(std::string_view prefix, AssemblyOptions options);

}  // namespace damips::cli
