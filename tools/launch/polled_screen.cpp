#include "tools/launch/polled_screen.hpp"

#include <algorithm>
#include <map>

namespace damips::display {
namespace {

constexpr unsigned most_times_a_millisecond = 100;

std::optional<Word> key_named(const std::string& name) {
    if (name.size() == 1) return static_cast<Word>(name[0]);
    const std::map<std::string_view, Word> keys = {
        {"Backspace", key::backspace}, {"Tab", key::tab},        {"Enter", key::enter},    {"Escape", key::escape},
        {"ArrowUp", key::up},          {"ArrowDown", key::down}, {"ArrowLeft", key::left}, {"ArrowRight", key::right}};
    const auto found = keys.find(name);
    return found != keys.end() ? std::optional(found->second) : std::nullopt;
}

std::optional<DisplayEvent> event_for(const BrowserInput& input) {
    if (input.kind == "close") return DisplayEvent{EventKind::Close};
    if (input.kind == "key") {
        const std::optional<Word> code = key_named(input.key);
        return code ? std::optional(DisplayEvent{EventKind::Key, *code | (input.held ? held_key : 0)}) : std::nullopt;
    }
    if (input.kind == "move") return DisplayEvent{EventKind::Move, 0, input.x, input.y};
    if (input.button > button::right - button::left || (input.kind != "press" && input.kind != "release"))
        return std::nullopt;
    return DisplayEvent{input.kind == "press" ? EventKind::Press : EventKind::Release, button::left + input.button,
                        input.x, input.y};
}

}  // namespace

void PolledScreen::queue(const BrowserInput& input) {
    const std::optional<DisplayEvent> event = event_for(input);
    if (!event) return;
    if (event->kind == EventKind::Close) ++close_requests_;
    events_.push(*event, presents_);
}

void PolledScreen::clock_was_read(std::uint64_t milliseconds) {
    same_times_ = milliseconds == std::exchange(last_time_, milliseconds) ? same_times_ + 1 : 0;
    if (same_times_ >= most_times_a_millisecond) sleep(1);
}

void PolledScreen::keep_frame(const Bitmap& bitmap) {
    const bool same_cells = std::equal(frame_.begin(), frame_.end(), bitmap.cells.begin(), bitmap.cells.end());
    if (same_cells && frame_settings_ == bitmap.settings) return;
    frame_.assign(bitmap.cells.begin(), bitmap.cells.end());
    frame_settings_ = bitmap.settings;
    frame_is_new_ = !frame_.empty();
}

// A bitmap that is never presented is read between slices instead.
void PolledScreen::show(const Bitmap& bitmap, bool presented) {
    presents_ = presents_ || presented;
    if (presented && !has_own_view_) keep_frame(bitmap);
}

std::optional<Bitmap> PolledScreen::take_frame() {
    return std::exchange(frame_is_new_, false) ? std::optional(Bitmap{frame_settings_, frame_}) : std::nullopt;
}

std::uint32_t PolledScreen::wait(std::uint32_t milliseconds) {
    if (events_.empty() && milliseconds != 0) rest_({milliseconds, true});
    return 0;
}

void PolledScreen::sleep(std::uint32_t milliseconds) {
    if (milliseconds != 0) rest_({milliseconds, false});
}

}  // namespace damips::display
