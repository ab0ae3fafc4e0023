// The display with other settings than the run began with. Only the picture changes, so the run can still be replayed.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "emulator/machine/machine.hpp"

namespace damips::display {

// Those that MARS offers, in order.
constexpr std::array<Address, 5> usual_bases = {0x10000000, 0x10008000, 0x10010000, 0x10040000, 0xffff0000};

enum class Setting { Width, Height, Cell, Base };

// With the next of MARS's choices for one setting, and after the last the first.
DisplaySettings with_next(DisplaySettings settings, Setting which);

// Whether the sides are in range, the cells divide them, and the base is aligned.
bool is_sound(const DisplaySettings& settings);

// As a `# display:` comment has it: "256x256, cell 8x8, base 0x10008000".
std::string describe(const DisplaySettings& settings);

// Cells where there is no memory are black.
std::vector<Word> read_cells(const Machine& machine, const DisplaySettings& settings);

}  // namespace damips::display
