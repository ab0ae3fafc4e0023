// What a program assumes about the machine: whose conventions it follows, and where things are in memory.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "emulator/isa/registers.hpp"

namespace damips {

// Consulted only where SPIM, MARS and the MIPS32 manual disagree.
enum class Dialect : std::uint8_t { Spim, Mars, Mips32 };

std::string_view name_of(Dialect dialect);
std::optional<Dialect> parse_dialect(std::string_view name);

struct MemoryMap {
    Address text = 0x00400000;
    Address extern_data = 0x10000000;  // Where .extern allocates; also the lowest data address.
    Address global_pointer = 0x10008000;
    Address data = 0x10010000;  // Where .data begins.
    Address heap = 0x10020000;  // The first sbrk result, unless static data reaches further.
    Address stack_pointer = 0x7fffeffc;
    Address stack_end = 0x80000000;  // One past the highest stack address.
    Address kernel_text = 0x80000000;
    Address handler = 0x80000180;
    Address kernel_data = 0x90000000;
    Address devices = 0xffff0000;
};

MemoryMap default_memory_map(Dialect dialect);

// In bytes. Memory is allocated as it is used.
struct MemoryLimits {
    std::uint32_t text = 16U << 20;
    std::uint32_t data = 256U << 20;  // With the heap.
    std::uint32_t stack = 16U << 20;
};

}  // namespace damips
