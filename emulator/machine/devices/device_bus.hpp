// Connects the devices to guest memory, the host and the interrupt lines. The device range is ordinary memory, in which
// a register is brought up to date just before it is loaded and acted on just after it is stored.
#pragma once

#include <cstdint>

#include "emulator/isa/registers.hpp"

namespace damips {

struct Hardware;

void refresh_device(Hardware& hardware, Address address);
void command_device(Hardware& hardware, Address address, Word value);

// Whether the keyboard interrupts as in MARS: from the start, on MARS's line, and once for each key. So it does in the
// `spim` dialect too for a program that never sets Status, which in SPIM would wait for ever.
bool has_mars_keyboard(const Hardware& hardware);

// Lets time pass for the devices. Returns the step at which they next need it.
std::uint64_t advance_devices(Hardware& hardware);

}  // namespace damips
