#include "tools/screen/window/window_screen.hpp"

#include <algorithm>
#include <limits>
#include <utility>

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

constexpr std::size_t most_events = 4096;

}  // namespace

WindowScreen::WindowScreen(std::unique_ptr<Window> window, std::string title, std::function<bool()> may_wait)
    : window_(std::move(window)), title_(std::move(title)), may_wait_(std::move(may_wait)) {}

std::optional<DisplayEvent> WindowScreen::next_event() {
    forget_offer();
    if (events_.empty()) receive_if_due();
    if (events_.empty()) return std::nullopt;
    const DisplayEvent event = events_.front();
    events_.pop_front();
    return event;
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
    window_->set_title(title_ + " (finished)");
    serve_until(Clock::time_point::max(), [this] { return close_requests_ > 0; });
}

bool WindowScreen::keep_alive() {
    draw_if_due();
    receive(0ms);
    return close_requests_ == 0;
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

// A slow guest needs only the last of a run of moves.
void WindowScreen::enqueue(const DisplayEvent& event) {
    if (event.kind == EventKind::Close && close_requests_++ == 0) closed_at_ = Clock::now();
    if (event.kind == EventKind::Move && !events_.empty() && events_.back().kind == EventKind::Move) events_.pop_back();
    if (events_.size() < most_events) events_.push_back(event);
}

// However slowly the desktop draws, the guest keeps half of the time.
void WindowScreen::draw_if_due() {
    const auto start = Clock::now();
    if (undrawn_.empty() || start < next_draw_) return;
    window_->draw(std::exchange(undrawn_, {}));
    next_draw_ = start + std::max<Clock::duration>(frame_time, 2 * (Clock::now() - start));
}

// The guest's memory may move once it runs again.
void WindowScreen::forget_offer() {
    if (frame_.empty()) undrawn_ = {};
}

bool WindowScreen::is_overdue() const { return closed_at_ && Clock::now() - *closed_at_ >= time_to_close; }

}  // namespace damips::window
