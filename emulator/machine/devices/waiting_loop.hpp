#pragma once

#include <cstdint>

namespace damips {

struct Hardware;

// Whether the load at the pc is in a short loop that only a key can end: one that counts nothing and calls nothing,
// in a program with no handler to interrupt it. `period` is the number of steps since the last poll.
bool waits_for_ever(Hardware& hardware, std::uint64_t period);

}  // namespace damips
