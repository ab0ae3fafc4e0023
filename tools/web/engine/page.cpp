#include "tools/web/engine/page.hpp"

#include <algorithm>
#include <map>

#include "emulator/machine/devices/tone.hpp"
#include "tools/web/engine/project.hpp"

namespace damips::web {
namespace {

constexpr std::size_t most_notes_at_once = 32;

// Each answer is journalled, so a guest that does nothing but watch the clock is rested.
constexpr unsigned most_times_a_millisecond = 100;

std::optional<Word> key_named(const std::string& name) {
    if (name.size() == 1) return static_cast<Word>(name[0]);
    const std::map<std::string_view, Word> keys = {
        {"Backspace", key::backspace}, {"Tab", key::tab},        {"Enter", key::enter},    {"Escape", key::escape},
        {"ArrowUp", key::up},          {"ArrowDown", key::down}, {"ArrowLeft", key::left}, {"ArrowRight", key::right}};
    const auto found = keys.find(name);
    return found != keys.end() ? std::optional(found->second) : std::nullopt;
}

std::optional<DisplayEvent> event_in(const val& input) {
    const std::string kind = bytes_in(input["kind"]);
    if (kind == "close") return DisplayEvent{EventKind::Close};
    if (kind == "key") {
        const std::optional<Word> code = key_named(bytes_in(input["key"]));
        const Word held = input["held"].isTrue() ? display::held_key : 0;
        return code ? std::optional(DisplayEvent{EventKind::Key, *code | held}) : std::nullopt;
    }
    const auto field = [&](const char* name) {
        return input[name].isNumber() ? static_cast<Word>(std::clamp(input[name].as<double>(), 0.0, 65535.0)) : 0;
    };
    if (kind == "move") return DisplayEvent{EventKind::Move, 0, field("x"), field("y")};
    const Word which = button::left + field("button");
    if (which > button::right) return std::nullopt;
    return DisplayEvent{kind == "press" ? EventKind::Press : EventKind::Release, which, field("x"), field("y")};
}

val tone_value(const MidiNote& note) {
    const Tone tone = tone_of(note);
    const auto real = [](double value) { return val(value); };
    return object({{"hertz", real(tone.hertz)},
                   {"seconds", real(tone.seconds)},
                   {"edgeSeconds", real(Tone::edge_seconds)},
                   {"fadeSeconds", real(tone.fade_seconds)},
                   {"harmonics", list_of(tone.harmonics, real)}});
}

}  // namespace

void Page::queue(const val& display_input) {
    const std::optional<DisplayEvent> event = event_in(display_input);
    if (!event) return;
    if (event->kind == EventKind::Close) ++close_requests_;
    events_.push(*event, presents_);
}

void Page::keep_frame(const Bitmap& bitmap) {
    const bool same_cells = std::equal(frame_.begin(), frame_.end(), bitmap.cells.begin(), bitmap.cells.end());
    if (same_cells && frame_settings_ == bitmap.settings) return;
    frame_.assign(bitmap.cells.begin(), bitmap.cells.end());
    frame_settings_ = bitmap.settings;
    frame_is_new_ = !frame_.empty();
}

val Page::take_frame() {
    if (!std::exchange(frame_is_new_, false)) return val::null();
    std::vector<Word> rgba(frame_.size());
    std::transform(frame_.begin(), frame_.end(), rgba.begin(),
                   [](Word cell) { return 0xff000000 | __builtin_bswap32(cell) >> 8; });
    val frame = display_value(frame_settings_);
    frame.set("pixels", val(emscripten::typed_memory_view(rgba.size(), rgba.data())).call<val>("slice")["buffer"]);
    return frame;
}

void Page::play(const MidiNote& note) {
    if (!options_.repeatable && notes_.size() < most_notes_at_once) notes_.push_back(note);
}

val Page::take_tones() { return notes_.empty() ? val::null() : list_of(std::exchange(notes_, {}), tone_value); }

Input Page::read_line(std::string& input) {
    std::string line;
    if (const Input result = input_.read_line(line); result != Input::Ready) return result;
    input += line;
    console_.typed(options_.step(), std::move(line));
    return Input::Ready;
}

std::optional<std::uint64_t> Page::real_time() {
    if (options_.repeatable) return std::nullopt;
    const auto now = static_cast<std::uint64_t>(val::global("Date").call<double>("now"));
    same_times_ = now == std::exchange(last_time_, now) ? same_times_ + 1 : 0;
    if (same_times_ >= most_times_a_millisecond) rest({1, false});
    return now;
}

std::uint64_t Page::random_seed() {
    return options_.repeatable ? 0 : static_cast<std::uint64_t>(val::global("Math").call<double>("random") * 0x1p53);
}

std::optional<DisplayEvent> Page::next_event() { return events_.take(); }

// A bitmap that is never presented is read between slices instead.
void Page::show(const Bitmap& bitmap, bool presented) {
    presents_ = presents_ || presented;
    if (presented && !has_own_view_) keep_frame(bitmap);
}

std::uint32_t Page::wait(std::uint32_t milliseconds) {
    if (events_.empty()) rest({milliseconds, true});
    return 0;
}

void Page::rest(Rest wanted) {
    if (options_.repeatable || wanted.milliseconds == 0) return;
    rest_ = wanted;
    options_.pause();
}

}  // namespace damips::web
