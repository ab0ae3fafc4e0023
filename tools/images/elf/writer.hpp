#pragma once

#include <string>

#include "emulator/isa/program.hpp"

namespace damips::images {

// An executable with symbols, a line table and our note. Throws ImageError for a program that ELF cannot hold.
std::string write_elf(const Program& program);

}  // namespace damips::images
