// The registers and memory that MARS shows after a run.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "emulator/machine/machine.hpp"
#include "tools/cli/mars/words.hpp"

namespace damips::cli::mars {

std::string format_word(Word word, Base base);

// Passes the text on in parts, since a range can be far larger than the memory in use.
void show_state(const Machine& machine, const Request& request, const std::function<void(std::string_view)>& print);

}  // namespace damips::cli::mars
