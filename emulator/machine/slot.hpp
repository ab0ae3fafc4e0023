// An instruction decoded once, so that running it extracts, extends and resolves nothing.
#pragma once

#include <cstdint>

#include "emulator/isa/instruction.hpp"
#include "emulator/machine/stop.hpp"

namespace damips {

// The op of a slot that cannot run. Its `small` is the FaultKind.
constexpr Op no_op = static_cast<Op>(0xffff);

// What the fast loop does with a slot.
constexpr std::uint16_t undecoded_handler = 0;
constexpr std::uint16_t careful_handler = 1;
constexpr std::uint16_t handler_of(Op op) {
    return static_cast<std::uint16_t>(careful_handler + 1 + static_cast<int>(op));
}

struct Slot {
    std::uint16_t handler = undecoded_handler;
    Op op = no_op;
    Reg dest = Reg::Discard;  // Whichever field names it; Discard for $zero.
    Reg rs = Reg::Zero;       // Also fs, and the base of an address.
    Reg rt = Reg::Zero;       // Also ft, and the old value of a destination in that field.
    std::uint8_t small = 0;   // A condition code, bit-field size or coprocessor register.
    Word imm = 0;             // A constant, shift, bit position, offset or target address.
    std::int32_t hop = 0;     // From this slot to its target's.
};

static_assert(sizeof(Slot) == 16, "four slots to a cache line, and an address is a shift away from its slot");

// The handler and hop depend on where the slot lies, and are left to the caller.
Slot decode(Word word, Address address);

Slot faulting_slot(FaultKind kind);

}  // namespace damips
