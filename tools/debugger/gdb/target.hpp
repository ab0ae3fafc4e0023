// The machine as GDB sees it: its numbering of the registers, memory, and signals.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "tools/debugger/engine/place.hpp"

namespace damips::debug::gdb {

constexpr unsigned register_total = 72;

// The protocol's own numbers, whatever the host's are.
enum class Signal : std::uint8_t {
    Interrupt = 2,
    Illegal = 4,
    Trap = 5,
    Abort = 6,
    Arithmetic = 8,
    Bus = 10,
    Segmentation = 11,
    BadCall = 12,
    Limit = 24,
};

std::string target_description();

// Nullopt for a register that cannot be written.
std::optional<Place> place_of_register(std::uint64_t number);
std::string register_bytes(const Machine& machine, std::uint64_t number);

// As many of the bytes as exist from `address` on.
std::string memory_bytes(const Machine& machine, Address address, std::uint32_t size);

Signal signal_for(const Stop& stop);

}  // namespace damips::debug::gdb
