// The memory-mapped keyboard and character display that SPIM and MARS share.
#pragma once

#include <cstdint>

#include "emulator/isa/registers.hpp"

namespace damips {

// Offsets from MemoryMap::devices.
enum class ConsoleRegister : Word {
    ReceiverControl = 0,
    ReceiverData = 4,
    TransmitterControl = 8,
    TransmitterData = 12
};

constexpr Word console_registers_size = 16;

// One direction of the console.
struct ConsolePort {
    static constexpr Word ready_bit = 1;
    static constexpr Word interrupt_bit = 2;

    bool ready = false;
    bool interrupts = false;
    std::uint8_t data = 0;
    std::uint64_t due = 0;  // While not ready: the step at which to look again.

    [[nodiscard]] Word control() const { return (ready ? ready_bit : 0) | (interrupts ? interrupt_bit : 0); }
    bool operator==(const ConsolePort&) const = default;
};

struct ConsoleDevice {
    // Keys that arrive by interrupt are spaced out, so that the program gets to deal with each.
    static constexpr std::uint64_t steps_between_keys = 10000;
    static constexpr std::uint64_t steps_to_transmit = 500;

    ConsolePort receiver{};
    ConsolePort transmitter{.ready = true};
    std::uint64_t last_poll = 0;

    bool operator==(const ConsoleDevice&) const = default;
};

}  // namespace damips
