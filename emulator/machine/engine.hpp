// What runs a machine's instructions when nobody observes them. The interpreter does unless another engine is given.
#pragma once

#include <cstdint>

namespace damips {

struct Hardware;

class Engine {
public:
    virtual ~Engine() = default;

    // Takes at least one step, or stops the run. It returns by step `until`, and after any instruction that the careful
    // loop ran, since that may have stopped the run or made an event fall due.
    virtual void run(std::uint64_t until) = 0;
};

// The interpreter's own Engine::run, and its last resort: one instruction, in every case.
void interpret(Hardware& hardware, std::uint64_t until);
void interpret_one(Hardware& hardware);

}  // namespace damips
