// A segment's memory with no addresses: from the word that holds its first byte, with gaps as zeros.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "emulator/isa/program.hpp"

namespace damips::images {

Address first_address(const Segment& segment);

struct Run {
    Address address = 0;
    std::string bytes{};
};

// The bytes that a segment stores, in address order. Gaps of up to `longest_gap` bytes are filled with zeros.
std::vector<Run> stored_runs(const Segment& segment, Address longest_gap = 0);

// Bytes past the end count as zero.
Word word_at(std::string_view bytes, std::size_t offset, ByteOrder order);

// Throws ImageError where two segments share an address.
void refuse_overlap(const Program& program);

// The bytes themselves.
std::string write_bin(const Program& program, SegmentKind kind);

// Eight digits a line, as Verilog's $readmemh reads.
std::string write_hex(const Program& program, SegmentKind kind);

// The "v2.0 raw" file that Logisim loads into a ROM or RAM with 32 data bits.
std::string write_logisim(const Program& program, SegmentKind kind);

}  // namespace damips::images
