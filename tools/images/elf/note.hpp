// The note that makes an ELF file ours: what a Program says about the machine, and ELF has no field for.
// docs/images.md gives its layout.
#pragma once

#include <string>
#include <string_view>

#include "tools/images/elf/bytes.hpp"

namespace damips::images::elf {

constexpr std::string_view note_owner{"damips", sizeof "damips"};
constexpr Word note_type = 0x4d44;  // GNU readelf takes small numbers for its own, whoever the owner is.

// With the note's header.
std::string write_note(const Program& program);

// Sets the dialect, delay options, memory map and the range of each segment.
void read_note(Reader description, Program& program);

}  // namespace damips::images::elf
