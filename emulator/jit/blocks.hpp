// Cuts the code that can be reached from an address into straight runs.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "emulator/machine/hardware.hpp"

namespace damips::jit {

constexpr std::uint32_t longest_block = 64;
constexpr std::size_t longest_translation = 1000;  // In instructions, give or take a block.

// It is entered only at its start. A branch or jump can only be last, and its delay slot is not part of it.
struct Block {
    Address start;
    std::uint32_t length;
    bool heads_loop;
};

constexpr bool transfers_control(Op op) {
    return op != invalid_op && (kind_of(op) == Kind::Branch || kind_of(op) == Kind::Jump);
}

// A branch-likely skips the next instruction when it is not taken.
constexpr bool is_likely(Op op) { return op >= Op::beql && op <= Op::bc1tl; }

// The steps that a block is sure to take, which include most delay slots.
std::uint32_t steps_of(Code& text, const Block& block, bool delay_slots);

// A copy of the decoded slot, or of one that faults where there is no instruction.
Slot instruction_at(Code& text, Address address);

// Where control may come next, in the end: after a call, that is its return address.
std::vector<Address> successors(const Slot& last, Address pc, bool delay_slots);

// The instructions from an address through the first that may not fall through; at least 1.
std::uint32_t straight_length(Code& text, Address start);

// In order of address. Unless `eager`, code that has never run is left out.
std::vector<Block> find_blocks(Hardware& hardware, Address entry, bool eager,
                               const std::function<bool(Address)>& is_translated);

}  // namespace damips::jit
