// What runs a machine's instructions when nobody observes them. The interpreter does unless another engine is given.
#pragma once

#include <cstdint>
#include "emulator/machine/memory/slot.hpp"

namespace damips {

struct Hardware;

class Engine {
public:
    virtual ~Engine() = default;

    // Returns by step `until`, and after any instruction that the careful loop ran, since that may have stopped the run
    // or made an event fall due. It gives the number of steps to interpret before it is called again. If that is 0, it
    // has taken a step or stopped the run.
    virtual std::uint64_t run(std::uint64_t until) = 0;
};

// The interpreter's own way to run, and its last resort: one instruction, in every case.
void interpret(Hardware& hardware, std::uint64_t until);
void interpret_one(Hardware& hardware);

// The common case of an instruction, which moves no pc and counts no step. False if it must be interpreted after all.
using LoneBody = bool (*)(Hardware& hardware, const Slot& in);

// Null for a branch, a jump or a system instruction.
LoneBody lone_body(Op op);

}  // namespace damips
