// MARS's Digital Lab Sim: two seven-segment digits, a hexadecimal keypad and a counter.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "emulator/isa/registers.hpp"

namespace damips {

enum class Lab : std::uint8_t {
    Absent,     // Its registers are plain memory.
    Connected,  // It works, but the display shows the program's bitmap.
    Shown,      // The display shows it in place of a bitmap.
};

// Offsets from MemoryMap::devices. Each is a byte.
enum class LabRegister : Word { RightDigit = 0x10, LeftDigit = 0x11, KeypadRow = 0x12, Counter = 0x13, KeyCode = 0x14 };

// All that can be seen of it.
struct LabFace {
    std::array<std::uint8_t, 2> digits{};  // The segments of the left one, then the right.
    std::optional<std::uint8_t> key{};     // The one that is down.

    bool operator==(const LabFace&) const = default;
};

// A face as it was last drawn.
struct LabPicture {
    LabFace face{};
    std::vector<Word> cells{};
};

struct Keypad {
    bool in_use = false;
    bool interrupts = false;
    std::vector<std::uint8_t> waiting{};      // Presses that have yet to happen, oldest first.
    bool held = false;                        // The mouse still holds the newest press down.
    bool signalled = false;                   // The key that is down raised an interrupt.
    bool found = false;                       // A scan has found it.
    std::uint64_t scans = 0;                  // Since a key last went down or up.
    std::uint64_t noticed_step = 0;           // When a key last went down or was first found,
    std::uint64_t noticed_slept = 0;          // and how long the guest had slept by then.
    std::uint64_t next_look = 0;              // The step at which to look for a key that would interrupt.
    std::optional<std::uint8_t> other_key{};  // Typed, but not on the keypad, and so kept for the console.

    bool operator==(const Keypad&) const = default;
};

struct LabDevice {
    LabFace face{};
    Keypad keypad{};
    std::optional<std::uint64_t> counter_due{};

    bool operator==(const LabDevice&) const = default;
};

}  // namespace damips
