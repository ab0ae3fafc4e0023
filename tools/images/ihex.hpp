// Intel HEX with 32-bit byte addresses. Only bytes that the program stores are written, so a gap takes no room.
#pragma once

#include <string>

#include "emulator/isa/program.hpp"

namespace damips::images {

// Every segment, and the entry point.
std::string write_ihex(const Program& program);

std::string write_ihex_segment(const Program& program, SegmentKind kind);

}  // namespace damips::images
