#include "tools/screen/scripted_screen.hpp"

#include <algorithm>
#include <utility>

namespace damips::display {
namespace {

// A guest that never presents does not say when it has dealt with a key, so it gets them at a typist's pace.
constexpr std::uint32_t typing_pause = 100;

// Input that a guest leaves unread for this long is dropped, so that the script still ends.
constexpr std::uint64_t patience = 10'000;

// What a wait counts for, when it ends at once on input that the guest then ignores.
constexpr std::uint32_t ignored_wait = 10;

}  // namespace

std::uint64_t steps_to_play(std::span<const Action> actions) {
    std::uint64_t milliseconds = 0;
    for (const Action& action : actions) milliseconds += action.events.empty() ? action.milliseconds : typing_pause;
    return milliseconds * (mars_speed / 1000);
}

// Plays up to the next input or pause.
void ScriptedScreen::play() {
    while (events_.empty() && pause_ == 0) {
        unread_for_ = 0;
        if (actions_.empty()) {
            ++close_requests_;
            events_.push_back({EventKind::Close});
            return;
        }
        const Action& action = actions_.front();
        actions_ = actions_.subspan(1);
        if (!action.screenshot.empty()) shutter_(action.screenshot);
        events_.assign(action.events.begin(), action.events.end());
        pause_ = !events_.empty() && !presents_ ? typing_pause : action.milliseconds;
        pause_is_wait_ = action.milliseconds != 0;
    }
}

// Spends as much of the time as the script has use for.
void ScriptedScreen::pass(std::uint32_t& milliseconds) {
    if (events_.empty()) {
        const std::uint32_t spent = std::min(pause_, milliseconds);
        pause_ -= spent;
        milliseconds -= spent;
        return;
    }
    unread_for_ += std::exchange(milliseconds, 0);
    if (unread_for_ >= patience) events_.clear();
}

// Whether it is the clock, and not the guest, that the script is waiting for.
bool ScriptedScreen::timed() const { return pause_ != 0 || (!actions_.empty() && actions_.front().milliseconds != 0); }

// A guest draws after it has emptied the queue, so the script goes on only when it finds the queue empty again.
std::optional<DisplayEvent> ScriptedScreen::next_event() {
    polls_ = true;
    if (events_.empty()) {
        if (std::exchange(found_none_, true)) play();
        return std::nullopt;
    }
    found_none_ = false;
    const DisplayEvent event = events_.front();
    events_.pop_front();
    return event;
}

std::uint32_t ScriptedScreen::wait(std::uint32_t milliseconds) {
    if (!events_.empty()) {
        std::uint32_t ignored_for = ignored_wait;
        pass(ignored_for);
        return 0;
    }
    std::uint32_t left = milliseconds;
    for (play(); events_.empty() && left != 0; play()) pass(left);
    time_ += milliseconds - left;
    return milliseconds - left;
}

void ScriptedScreen::sleep(std::uint32_t milliseconds) {
    time_ += milliseconds;
    play_for(milliseconds);
}

// A guest that presents sleeps between the frames of an animation, which only a `wait` cuts into.
void ScriptedScreen::play_for(std::uint32_t milliseconds) {
    if (!events_.empty()) return pass(milliseconds);
    if (presents_ && !timed()) return;
    for (play(); milliseconds != 0; play()) pass(milliseconds);
}

std::uint64_t ScriptedScreen::time_at(std::uint64_t steps) const {
    return time_ + (steps - std::min(steps, steps_)) * 1000 / speed_;
}

void ScriptedScreen::tick() { reach(++ticks_ * steps_per_tick); }

void ScriptedScreen::reach(std::uint64_t steps) {
    auto milliseconds = static_cast<std::uint32_t>(time_at(steps) - time_);
    if (milliseconds == 0) return;
    steps_ = steps;
    time_ += milliseconds;
    // A `wait` ends on time for a guest that never presents, even in the middle of a delay loop.
    const bool in_wait = pause_ != 0 && pause_is_wait_;
    const bool wait_is_next = !actions_.empty() && actions_.front().milliseconds != 0;
    if (polls_ && (presents_ || !(in_wait || wait_is_next))) return pass(milliseconds);
    if (timed() || !events_.empty()) play_for(milliseconds);
}

void ScriptedScreen::finish() {
    for (; !actions_.empty() && actions_.front().events.empty(); actions_ = actions_.subspan(1)) {
        if (!actions_.front().screenshot.empty()) shutter_(actions_.front().screenshot);
    }
}

}  // namespace damips::display
