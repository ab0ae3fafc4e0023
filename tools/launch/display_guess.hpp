// Finds a program's bitmap by running it for a moment, unseen, and looking at where it draws.
#pragma once

#include "emulator/isa/program.hpp"
#include "emulator/machine/devices/display.hpp"

namespace damips::display {

struct Guess {
    Address base = DisplaySettings{}.base;
    Word columns = 0;  // Both are 0 when the picture does not show its shape.
    Word rows = 0;
    bool draws = false;  // Surely enough to offer a display that nobody asked for.
};

// The trial has no files, prints nothing, and gives the same answer every time.
Guess guess_bitmap(const Program& program, const MemoryLimits& limits, std::optional<Address> known_base);

}  // namespace damips::display
