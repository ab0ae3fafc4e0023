// The display for a run that someone will look at: what is stated, with the rest guessed from what the program draws.
#pragma once

#include "tools/launch/prepare.hpp"

namespace damips::display {

struct Choice {
    FoundSettings found{};
    std::vector<Diagnostic> warnings{};  // What was assumed, and what of a header was not understood.
    bool draws = false;                  // Whether a program that states nothing was seen to draw.
};

Choice choose_settings(const Program& program, const Overrides& overrides, const MemoryLimits& limits);

// For a front end that always has room for a display. Gives one to a program that states settings or is seen to draw,
// or to any if the user `insists`. `prepared` must be ok().
void offer_display(PreparedProgram& prepared, bool insists);

}  // namespace damips::display
