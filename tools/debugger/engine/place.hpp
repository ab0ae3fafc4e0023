#pragma once

#include <cstdint>
#include <map>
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
    bool operator==(const Place&) const = default;
};

// A machine as one frame of the call stack sees it. That of the innermost frame is the machine itself.
struct Viewpoint {
    Viewpoint(const Machine& seen) : machine(seen), pc(seen.pc()) {}  // NOLINT(google-explicit-constructor)

    const Machine& machine;
    Address pc;
    std::map<Reg, Word> registers;  // Those that differ.

    [[nodiscard]] Word get(Reg reg) const {
        const auto found = registers.find(reg);
        return found != registers.end() ? found->second : machine.get(reg);
    }
};

// Its bytes, little-endian; nullopt where there is no memory.
std::optional<std::string> contents_of(const Place& place, const Viewpoint& view);

// Such as "$t0" or "0x10010008 (board+8)".
std::string name_of(const Place& place, const Program& program);

std::string bytes_of(std::uint64_t value, std::uint32_t size);
std::uint64_t number_in(std::string_view bytes);  // Of its first eight bytes at most.

}  // namespace damips::debug
