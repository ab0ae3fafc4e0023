#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "emulator/isa/dialect.hpp"
#include "emulator/machine/devices/display.hpp"
#include "emulator/machine/devices/lab.hpp"

namespace damips {

constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();

struct MachineOptions {
    std::vector<std::string> arguments{};
    std::string program_name{};  // argv[0], where the dialect has one. The first source file's name when empty.

    std::uint64_t max_steps = unlimited;      // --max-steps
    std::uint64_t max_output = unlimited;     // --max-output: bytes, on both streams.
    std::uint64_t max_reads_past_end = 1000;  // --max-eof-reads
    MemoryLimits memory_limits{};             // --max-text, --max-data, --max-stack

    bool writable_text = true;
    bool interrupts = true;         // When off, they show in Cause but are never taken.
    bool console_registers = true;  // When off, their addresses are plain memory.

    // The bitmap, whose memory then exists with or without a screen, and hides any register under it.
    std::optional<DisplaySettings> display{};

    Lab lab = Lab::Absent;

    // SPIM's `sc` leaves its register alone. With this, ours does too where that still reads as success.
    bool sc_keeps_nonzero = false;
};

}  // namespace damips
