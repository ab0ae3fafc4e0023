// The bodies in this folder say what each instruction does, once. A body touches the machine only through `cpu`, which
// is a FastCore or a CarefulCore, so the same text serves both loops:
//
//   get, set, get_pair, set_pair     registers
//   load, store, set_loaded          memory; a failed load has already trapped
//   branch, skip, call, link         control, with jump_through and call_through
//   trap                             a fault
//   careful                          false where a rare and costly case may simply be abandoned
//
// A body does whatever can fail before it changes a register, since the fast loop hands an instruction that it
// abandons to the careful loop, to be run again from the start.
#pragma once

#include <cstdint>

#include "emulator/machine/memory/slot.hpp"

namespace damips {

enum class Flow {
    Next,
    Jumped,     // The core has moved on by itself.
    Abandoned,  // The instruction did not complete.
};

namespace semantics {

constexpr std::int32_t as_signed(Word value) { return static_cast<std::int32_t>(value); }

// Where condition code 0 to 7 lies in Fcsr.
constexpr Word condition_bit(unsigned code) { return code == 0 ? Word{1} << 23 : Word{1} << (24 + code); }

bool condition(auto& cpu, const Slot& in) { return (cpu.get(Reg::Fcsr) & condition_bit(in.small)) != 0; }

}  // namespace semantics
}  // namespace damips
