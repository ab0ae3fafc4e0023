#include "tools/screen/window/window_screen.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <utility>

#include "tools/launch/display_view.hpp"

namespace damips::window {
namespace {

using namespace std::chrono_literals;
using Milliseconds = std::chrono::milliseconds;

constexpr auto frame_time = 16ms;
constexpr auto time_between_looks = 4ms;  // For events, under a busy guest.
constexpr auto longest_block = 100ms;     // Ctrl-C does not wake the window.
constexpr auto time_to_close = 2s;

// A game's picture is whole when it rests, so one that rested this recently is not drawn halfway through its work.
constexpr auto longest_game_step = 100ms;

// From F2 on. The two keys after these change the speed.
constexpr std::array settings_by_key = {display::Setting::Width, display::Setting::Height, display::Setting::Cell,
                                        display::Setting::Base};
constexpr const char* key_help = "F2 width, F3 height, F4 cell, F5 base, F6 slower, F7 faster";

}  // namespace

WindowScreen::WindowScreen(std::unique_ptr<Window> window, std::string title, std::function<bool()> may_wait)
    : window_(std::move(window)), title_(std::move(title)), may_wait_(std::move(may_wait)) {}

std::optional<DisplayEvent> WindowScreen::next_event() {
    forget_offer();
    if (events_.empty()) receive_if_due();
    return events_.take();
}

void WindowScreen::show(const Bitmap& bitmap, bool presented) {
    if (!presented) {
        undrawn_ = bitmap.cells;
        return;
    }
    frame_.assign(bitmap.cells.begin(), bitmap.cells.end());
    undrawn_ = frame_;
    draw_if_due();
}

std::uint32_t WindowScreen::wait(std::uint32_t milliseconds) {
    const auto start = Clock::now();
    const auto end = milliseconds == forever ? Clock::time_point::max() : start + Milliseconds(milliseconds);
    serve_until(end, [this] { return !events_.empty() || is_overdue(); });
    return static_cast<std::uint32_t>((Clock::now() - start) / 1ms);
}

// A request to close cuts one sleep short, so that the guest or the machine can act on it.
void WindowScreen::sleep(std::uint32_t milliseconds) {
    serve_until(Clock::now() + Milliseconds(milliseconds),
                [this, before = close_requests_] { return close_requests_ != before || is_overdue(); });
}

void WindowScreen::tick() {
    if (Clock::now() - last_rest_ < longest_game_step) forget_offer();
    draw_if_due();
    forget_offer();
    receive_if_due();
}

// A guest that has had its time to close is treated as if the user had insisted.
unsigned WindowScreen::close_requests() {
    return is_overdue() ? std::numeric_limits<unsigned>::max() : close_requests_;
}

void WindowScreen::finish() {
    finished_ = true;
    show_title("");
    serve_until(Clock::time_point::max(), [this] { return close_requests_ > 0; });
}

bool WindowScreen::keep_alive() {
    draw_if_due();
    receive(0ms);
    return close_requests_ == 0;
}

void WindowScreen::control(const Machine& machine, Pace& pace) {
    machine_ = &machine;
    pace_ = &pace;
    show_title("F1 for settings");
}

void WindowScreen::hold(std::uint32_t milliseconds) {
    const Clock::time_point rested = last_rest_;
    if (Clock::now() - rested < longest_game_step) forget_offer();
    sleep(milliseconds);
    last_rest_ = rested;
}

void WindowScreen::obey(Word function_key) {
    if (machine_ == nullptr || function_key > settings_by_key.size() + 2) return;
    if (function_key == 0) return show_title(key_help);
    if (function_key <= settings_by_key.size() && machine_->options().lab == Lab::Shown) return;  // It has no bitmap.
    DisplaySettings settings = view_.value_or(machine_->bitmap().settings);
    if (function_key <= settings_by_key.size()) {
        view_ = settings = with_next(settings, settings_by_key[function_key - 1]);
        window_->reshape(settings);
        window_->draw(display::read_cells(*machine_, settings));
    } else if (function_key == settings_by_key.size() + 1) {
        pace_->slow_down(*machine_);
    } else {
        pace_->speed_up(*machine_);
    }
    const std::uint64_t speed = pace_->speed(*machine_);
    show_title(
        fmt::format("{}, speed {}", display::describe(settings), speed == unlimited ? "max" : std::to_string(speed)));
}

void WindowScreen::show_title(const std::string& remark) {
    window_->set_title(title_ + (finished_ ? " (finished)" : "") + (remark.empty() ? "" : " - " + remark));
}

void WindowScreen::serve_until(Clock::time_point end, const std::function<bool()>& done) {
    for (draw_if_due(); may_wait_() && !done(); draw_if_due()) {
        const auto now = Clock::now();
        const auto wake = std::min({end, now + longest_block, undrawn_.empty() ? end : next_draw_});
        receive(std::max(0ms, std::chrono::ceil<Milliseconds>(wake - now)));
        if (Clock::now() >= end) break;
    }
    forget_offer();
    last_rest_ = Clock::now();
}

void WindowScreen::receive(Milliseconds most) {
    for (const DisplayEvent& event : window_->take_events(most)) enqueue(event);
    next_look_ = Clock::now() + time_between_looks;
}

void WindowScreen::receive_if_due() {
    if (Clock::now() >= next_look_) receive(0ms);
}

void WindowScreen::enqueue(const DisplayEvent& event) {
    if (event.kind == EventKind::Close && close_requests_++ == 0) closed_at_ = Clock::now();
    const Word code = event.detail & ~display::held_key;
    if (event.kind == EventKind::Key && code >= first_function_key) return obey(code - first_function_key);
    events_.push(event, !frame_.empty());
}

// However slowly the desktop draws, the guest keeps half of the time.
void WindowScreen::draw_if_due() {
    const auto start = Clock::now();
    if (undrawn_.empty() || start < next_draw_) return;
    const std::span<const Word> cells = std::exchange(undrawn_, {});
    if (view_) {
        window_->draw(display::read_cells(*machine_, *view_));
    } else {
        window_->draw(cells);
    }
    next_draw_ = start + std::max<Clock::duration>(frame_time, 2 * (Clock::now() - start));
}

// The guest's memory may move once it runs again.
void WindowScreen::forget_offer() {
    if (frame_.empty()) undrawn_ = {};
}

bool WindowScreen::is_overdue() const { return closed_at_ && Clock::now() - *closed_at_ >= time_to_close; }

}  // namespace damips::window
