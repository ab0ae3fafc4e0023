#pragma once

#include <cstdint>

namespace damips {

struct Hardware;

// Runs the common cases of instructions until the step count is near `until`, or until one needs the careful loop: a
// system call, a fault, a device, memory not yet allocated, a store to text, or a jump out of the current text.
void run_fast(Hardware& hardware, std::uint64_t until);

}  // namespace damips
