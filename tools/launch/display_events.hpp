// What a person does at a window or a page, until the guest takes it.
#pragma once

#include <chrono>
#include <deque>
#include <optional>

#include "emulator/machine/devices/display.hpp"

namespace damips::display {

// Added to the code of a key that was not pressed again, but is being held down. No guest sees it.
constexpr Word held_key = 0x10000;

class EventQueue {
public:
    using Time = std::chrono::steady_clock::time_point;

    // MARS keeps only the newest key. So unless the guest `presents`, a key displaces those that have long lain unread.
    void push(DisplayEvent event, bool presents, Time now = std::chrono::steady_clock::now());
    std::optional<DisplayEvent> take();
    [[nodiscard]] bool empty() const { return entries_.empty(); }

private:
    struct Entry {
        DisplayEvent event;
        Time arrived;
    };

    std::deque<Entry> entries_;
};

}  // namespace damips::display
