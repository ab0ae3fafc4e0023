// Accesses near $sp and $fp share their checks, within a block and round a loop. This works out what each block should
// have checked on entry. It is only advice: the translator checks whatever it does not know.
#pragma once

#include <array>
#include <map>

#include "emulator/jit/blocks.hpp"

namespace damips::jit {

constexpr std::array frame_bases = {Reg::Sp, Reg::Fp};

// The bytes from base + low up to base + high. Once checked, they are in the stack and the base is word-aligned.
struct Reach {
    std::int32_t low = 0;
    std::int32_t high = 0;

    [[nodiscard]] bool empty() const { return low == high; }
    [[nodiscard]] bool covers(Reach other) const { return other.empty() || (low <= other.low && other.high <= high); }
    [[nodiscard]] Reach with(Reach other) const;

    // The same bytes after an instruction, which may move or replace the base.
    [[nodiscard]] Reach after(const Slot& in, Reg base) const;
};

// A reach for each of frame_bases.
using Frames = std::array<Reach, frame_bases.size()>;

// Zero for any instruction but the plain loads and stores.
unsigned size_of_access(Op op);

// What one instruction accesses through `base`; empty unless a word-aligned base makes the access aligned.
Reach reach_of(const Slot& in, Reg base);

// What `count` instructions access through `base` until it is replaced, from its value before them.
Reach reach_ahead(Code& text, Address start, std::uint32_t count, Reg base);

// By the start of each block.
std::map<Address, Frames> plan_frames(Code& text, const std::vector<Block>& blocks, bool delay_slots);

}  // namespace damips::jit
