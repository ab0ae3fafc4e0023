// Connects the display's registers and bitmap to the host's screen.
#pragma once

#include <cstdint>
#include <optional>

#include "emulator/machine/devices/display.hpp"
#include "emulator/machine/host.hpp"

namespace damips {

struct Hardware;

// The bitmap as it is now in guest memory. It has no cells without MachineOptions::display, or where they do not fit.
Bitmap bitmap_of(const Hardware& hardware);

// Makes the bitmap's memory exist, whether or not the program reserves it.
void map_bitmap(Hardware& hardware);

// Lets the screen see the bitmap of a guest that does not present. Returns the screen, if there is one.
Screen* offer_bitmap(Hardware& hardware);

// Nullopt for an offset that is not a register to load.
std::optional<Word> read_display(Hardware& hardware, DisplayRegister which);
void write_display(Hardware& hardware, DisplayRegister which, Word value);

// Whether the console's receiver gets its keys from the screen, and the next of them.
bool screen_gives_keys(Hardware& hardware);
std::optional<std::uint8_t> poll_screen_key(Hardware& hardware);

void sleep_guest(Hardware& hardware, std::uint32_t milliseconds);

// Returns the step at which the screen next needs time.
std::uint64_t advance_display(Hardware& hardware);

}  // namespace damips
