// An instruction decoded once, so that running it extracts, extends and resolves nothing.
#pragma once

#include <cstdint>

#include "emulator/isa/instruction.hpp"
#include "emulator/machine/stop.hpp"

namespace damips {

// The op of a slot that cannot run. Its `small` is the FaultKind.
constexpr Op invalid_op = static_cast<Op>(0xffff);

// The fast loop runs up to this many neighbouring slots as one, so a slot's handler depends on those after it.
constexpr unsigned longest_sequence = 3;

struct Slot {
    std::uint16_t handler = 0;  // The fast loop's choice; zero until it has made one.
    Op op = invalid_op;
    Reg dest = Reg::Discard;  // Whichever field names it; Discard for $zero.
    Reg rs = Reg::Zero;       // Also fs, and the base of an address.
    Reg rt = Reg::Zero;       // Also ft, any store's value, and the old value of a destination in that field.
    std::uint8_t small = 0;   // A condition code, bit-field size, coprocessor register or third().
    Word imm = 0;             // A constant, shift, bit position, offset or target address.
    std::int32_t hop = 0;     // From this slot to its target's, in bytes: every loop waits for this sum.

    // A third source: fr, or the index of an address.
    [[nodiscard]] Reg third() const { return static_cast<Reg>(small); }
};

static_assert(sizeof(Slot) == 16, "four slots to a cache line, and an address is a shift away from its slot");

Slot decode(Word word, Address address);

Slot faulting_slot(FaultKind kind);

}  // namespace damips
