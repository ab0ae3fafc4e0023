#pragma once

#include <cstdint>

namespace damips {

class Code;
struct Hardware;

// Runs the common cases of instructions until the step count is near `until`, or until one needs the careful loop: a
// system call, a fault, a device, memory not yet allocated, a store to text, or a jump out of the current text.
// `code` holds the pc. This is in fast_loop.cpp or, for WebAssembly, in switch_loop.cpp.
template <bool DelaySlots>
void run_fast(Hardware& hardware, Code& code, std::uint64_t until);

}  // namespace damips
