// Intel HEX with 32-bit byte addresses. Only bytes that the program stores are written, so a gap takes no room.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "emulator/isa/program.hpp"

namespace damips::images {

enum class HexRecord : std::uint8_t { Data = 0, End = 1, UpperAddress = 4, Entry = 5 };

// One line, with its checksum and newline. `bytes` holds at most 255.
std::string ihex_record(HexRecord type, std::uint16_t offset, std::string_view bytes = {});

// Every segment, and the entry point.
std::string write_ihex(const Program& program);

std::string write_ihex_segment(const Program& program, SegmentKind kind);

}  // namespace damips::images
