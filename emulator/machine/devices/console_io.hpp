// The guest's console, as system calls and the memory-mapped registers share it, with its limits.
#pragma once

#include <string_view>

#include "emulator/machine/host.hpp"

namespace damips {

struct Hardware;

// Output past the limit is dropped, and stops the run.
void write_output(Hardware& hardware, Stream stream, std::string_view bytes);

// Each is Ready when there is unread input. await_input asks the host until there is a whole line or `enough` bytes.
Input await_input(Hardware& hardware, std::size_t enough);
Input poll_input(Hardware& hardware);

// Consumes at most `most` bytes, stopping after a newline. The result lasts until input is next awaited.
std::string_view take_input(Hardware& hardware, std::size_t most);

// Stops the run, and returns false, once there have been too many.
bool count_read_past_end(Hardware& hardware);

}  // namespace damips
