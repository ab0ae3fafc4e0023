// A segment's memory with no addresses: from the word that holds its first byte, with gaps as zeros.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "emulator/isa/program.hpp"

namespace damips::images {

Address first_address(const Segment& segment);

// Bytes past the end count as zero.
Word word_at(std::string_view bytes, std::size_t offset);

// The bytes themselves.
std::string write_bin(const Program& program, SegmentKind kind);

// Eight digits a line, as Verilog's $readmemh reads.
std::string write_hex(const Program& program, SegmentKind kind);

}  // namespace damips::images
