// Connects Digital Lab Sim to its registers, the host's keys and mouse, and the interrupt lines.
#pragma once

#include <cstdint>

#include "emulator/machine/devices/display.hpp"
#include "emulator/machine/devices/lab.hpp"

namespace damips {

struct Hardware;

// Other offsets are ignored. As in MARS, a wider store acts only on its first byte.
void write_lab(Hardware& hardware, LabRegister which, std::uint8_t value);

// Whether an event was the keypad's, and so is dealt with.
bool keypad_takes(Hardware& hardware, const DisplayEvent& event);

// After a sleep, in which a key may have been pressed.
void wake_keypad(Hardware& hardware);

// Returns the step at which it next needs time.
std::uint64_t advance_lab(Hardware& hardware);

}  // namespace damips
