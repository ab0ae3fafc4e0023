// Screens with nobody at them. Their time is made up, so a run takes no longer than its instructions, and repeats.
#pragma once

#include <deque>
#include <functional>

#include "emulator/machine/devices/screen.hpp"
#include "tools/launch/pace.hpp"
#include "tools/screen/script.hpp"

namespace damips::display {

class ScriptedScreen final : public Screen {
public:
    using Shutter = std::function<void(const std::string& path)>;

    // The actions must outlive the screen.
    ScriptedScreen(std::span<const Action> actions, Shutter shutter)
        : actions_(actions), shutter_(std::move(shutter)) {}

    std::optional<DisplayEvent> next_event() override;
    void show(const Bitmap& /*bitmap*/, bool presented) override { presents_ = presents_ || presented; }
    std::uint32_t wait(std::uint32_t milliseconds) override;
    void sleep(std::uint32_t milliseconds) override;
    void tick() override;
    unsigned close_requests() override { return close_requests_; }

    // Instructions a second. Where there is no limit, time is still counted at MARS's pace.
    void set_speed(std::uint64_t speed) { speed_ = speed == unlimited ? mars_speed : speed; }

    // Lets the time pass that the guest has taken to come this far. A tick does the same, but seldom.
    void reach(std::uint64_t steps);

    // The milliseconds that have passed, by the time the guest has come this far.
    [[nodiscard]] std::uint64_t time_at(std::uint64_t steps) const;

    // Takes the screenshots that come before any further input.
    void finish() override;

    [[nodiscard]] std::span<const Action> unplayed() const { return actions_; }

private:
    void play();
    void pass(std::uint32_t& milliseconds);
    void play_for(std::uint32_t milliseconds);
    [[nodiscard]] bool timed() const;

    std::span<const Action> actions_;
    Shutter shutter_;
    std::deque<DisplayEvent> events_;
    std::uint32_t pause_ = 0;       // Milliseconds before the next action, once the events have been taken.
    std::uint64_t unread_for_ = 0;  // Milliseconds.
    std::uint64_t speed_ = mars_speed;
    std::uint64_t ticks_ = 0;
    std::uint64_t steps_ = 0;  // Those that have been turned into time.
    std::uint64_t time_ = 0;
    unsigned close_requests_ = 0;
    bool pause_is_wait_ = false;
    bool presents_ = false;
    bool polls_ = false;
    bool found_none_ = false;
};

// Has no input to give, so it closes when the guest waits for some.
class UnattendedScreen final : public Screen {
public:
    std::optional<DisplayEvent> next_event() override {
        return close_requests_ != 0 ? std::optional(DisplayEvent{EventKind::Close}) : std::nullopt;
    }
    void show(const Bitmap& /*bitmap*/, bool /*presented*/) override {}
    std::uint32_t wait(std::uint32_t /*milliseconds*/) override {
        ++close_requests_;
        return 0;
    }
    void sleep(std::uint32_t /*milliseconds*/) override {}
    unsigned close_requests() override { return close_requests_; }
    bool has_keyboard() override { return false; }

private:
    unsigned close_requests_ = 0;
};

// The most instructions that a guest which never sleeps can run while it waits for these, at MARS's pace.
std::uint64_t steps_to_play(std::span<const Action> actions);

}  // namespace damips::display
