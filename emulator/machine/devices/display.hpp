// The bitmap display, which follows MARS, and our own registers for events and for presenting a frame.
#pragma once

#include <cstdint>
#include <span>

#include "emulator/isa/registers.hpp"

namespace damips {

// Sizes are in pixels, and the defaults are MARS's. Each cell is a word of guest memory, row after row from `base`.
struct DisplaySettings {
    Word width = 512;
    Word height = 256;
    Word cell_width = 1;
    Word cell_height = 1;
    Address base = 0x10010000;

    [[nodiscard]] Word columns() const { return width / cell_width; }
    [[nodiscard]] Word rows() const { return height / cell_height; }
    [[nodiscard]] Word bytes() const { return columns() * rows() * Word{sizeof(Word)}; }
    [[nodiscard]] bool covers(Address address) const { return address - base < bytes(); }
    bool operator==(const DisplaySettings&) const = default;
};

// A view of the cells in guest memory, good until the guest next runs. Each is 0xRRGGBB under a byte to ignore.
struct Bitmap {
    DisplaySettings settings{};
    std::span<const Word> cells{};
};

enum class EventKind : std::uint8_t { None, Key, Move, Press, Release, Close };

// Other keys are their ASCII codes.
namespace key {
constexpr Word backspace = 8;
constexpr Word tab = 9;
constexpr Word enter = 10;
constexpr Word escape = 27;
constexpr Word up = 0x100;
constexpr Word down = 0x101;
constexpr Word left = 0x102;
constexpr Word right = 0x103;
}  // namespace key

namespace button {
constexpr Word left = 1;
constexpr Word middle = 2;
constexpr Word right = 3;
}  // namespace button

struct DisplayEvent {
    EventKind kind = EventKind::None;
    Word detail = 0;  // The key or the button.
    Word x = 0;       // In cells, and only for the mouse's events.
    Word y = 0;
};

// Offsets from MemoryMap::devices.
enum class DisplayRegister : Word {
    Attached = 0x20,
    Event = 0x24,
    Detail = 0x28,
    MouseX = 0x2c,
    MouseY = 0x30,
    Buttons = 0x34,
    Present = 0x38,
    Wait = 0x3c,
};

struct DisplayDevice {
    Word detail = 0;
    Word mouse_x = 0;
    Word mouse_y = 0;
    Word buttons = 0;
    bool takes_events = false;  // Until then, keys go to the console's receiver.
    bool presents = false;
    std::uint32_t idle_polls = 0;
    std::uint64_t last_poll = 0;
    std::uint64_t next_tick = 0;

    bool operator==(const DisplayDevice&) const = default;
};

}  // namespace damips
