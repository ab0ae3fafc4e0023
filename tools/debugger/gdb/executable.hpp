#pragma once

#include <string>

namespace damips::debug::gdb {

// An ELF file as GDB should see it, with the two marks changed that would mislead it. No address moves.
std::string adapt_executable(std::string bytes);

}  // namespace damips::debug::gdb
