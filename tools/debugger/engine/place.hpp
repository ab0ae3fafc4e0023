#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "emulator/machine/machine.hpp"

namespace damips::debug {

// Somewhere that holds a value: a register, a pair of them, the pc, or bytes of memory.
struct Place {
    enum class Kind : std::uint8_t { Register, Pc, Memory };

    Kind kind = Kind::Memory;
    Reg reg = Reg::Zero;
    Address address = 0;
    std::uint32_t size = 4;  // 8 for a pair of registers.

    static Place of(Reg reg, std::uint32_t size = 4) { return {.kind = Kind::Register, .reg = reg, .size = size}; }
    static Place at(Address address, std::uint32_t size) { return {.address = address, .size = size}; }
    static Place pc() { return {.kind = Kind::Pc}; }

    [[nodiscard]] bool covers(Reg other) const {
        return kind == Kind::Register && index_of(other) - index_of(reg) < size / 4;
    }
    [[nodiscard]] bool overlaps(Address start, std::uint32_t length) const {
        return kind == Kind::Memory && (start - address < size || address - start < length);
    }
    bool operator==(const Place&) const = default;
};

// Its bytes, little-endian; nullopt where there is no memory.
std::optional<std::string> contents_of(const Place& place, const Machine& machine);

// Such as "$t0" or "0x10010008 (board+8)".
std::string name_of(const Place& place, const Program& program);

std::string bytes_of(std::uint64_t value, std::uint32_t size);
std::uint64_t number_in(std::string_view bytes);  // Of its first eight bytes at most.

}  // namespace damips::debug
