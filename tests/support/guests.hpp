// Hosts and programs for tests that run a guest in their own process.
#pragma once

#include "emulator/machine/memory_console.hpp"
#include "tools/launch/prepare.hpp"

namespace damips {

// A console whose whole input is known in advance, and whose output is kept.
struct ScriptedHost {
    explicit ScriptedHost(std::string input = {}) : typed(std::move(input)) {}

    operator Host() { return {.input = &typed, .output = &printed, .clock = clock, .screen = screen}; }

    [[nodiscard]] const std::string& output() const { return printed.output; }
    [[nodiscard]] const std::string& errors() const { return printed.errors; }

    TypedInput typed;
    KeptOutput printed;
    Clock* clock = default_part<Clock>();
    Screen* screen = nullptr;
};

inline PreparedProgram with_checks(Program program, MachineOptions options = {}) {
    return {std::move(program), {.machine = std::move(options), .checks = default_checks()}};
}

}  // namespace damips
