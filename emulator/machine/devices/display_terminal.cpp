#include "emulator/machine/devices/display_terminal.hpp"

#include <fmt/core.h>

namespace damips {

std::string transmitted_text(const Program& program, Word value) {
    const auto byte = static_cast<char>(value);
    // A program that was only taken for SPIM's has no other use for these.
    if (program.dialect == Dialect::Mars || program.dialect_guessed) {
        if (byte == '\f') return "\x1b[2J\x1b[H";
        if (byte == '\a') return fmt::format("\x1b[{};{}H", (value >> 8 & 0xfff) + 1, (value >> 20) + 1);
    }
    return {byte};
}

}  // namespace damips
