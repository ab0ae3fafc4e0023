// The screen of a front end that must never block, as a page or a debug adapter. A wait or a sleep asks the owner for
// a rest, and the owner takes each frame when it wants one.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "emulator/machine/devices/screen.hpp"
#include "tools/launch/display_events.hpp"

namespace damips::display {

struct Rest {
    std::uint32_t milliseconds;
    bool ends_at_event;
};

// What a person did, in a browser's words.
struct BrowserInput {
    std::string kind;  // key, press, release, move or close.
    std::string key{};
    bool held = false;
    Word button = 0;
    Word x = 0;
    Word y = 0;
};

class PolledScreen final : public Screen {
public:
    // `rest` must pause the machine.
    explicit PolledScreen(std::function<void(Rest)> rest) : rest_(std::move(rest)) {}

    // Input that means nothing to a guest is dropped.
    void queue(const BrowserInput& input);

    // Each reading of a real clock is journalled, so a guest that does nothing but watch it is rested.
    void clock_was_read(std::uint64_t milliseconds);

    void keep_frame(const Bitmap& bitmap);

    // From now on, the frames that the guest presents are not the ones to show.
    void use_own_view() { has_own_view_ = true; }

    // Nullopt unless one was kept that differs from the last taken. It lasts until the next is kept.
    std::optional<Bitmap> take_frame();

    std::optional<DisplayEvent> next_event() override { return events_.take(); }
    void show(const Bitmap& bitmap, bool presented) override;
    std::uint32_t wait(std::uint32_t milliseconds) override;
    void sleep(std::uint32_t milliseconds) override;
    unsigned close_requests() override { return close_requests_; }

private:
    std::function<void(Rest)> rest_;
    EventQueue events_;
    bool presents_ = false;
    bool has_own_view_ = false;
    unsigned close_requests_ = 0;
    std::uint64_t last_time_ = 0;
    unsigned same_times_ = 0;
    DisplaySettings frame_settings_;
    std::vector<Word> frame_;
    bool frame_is_new_ = false;
};

}  // namespace damips::display
