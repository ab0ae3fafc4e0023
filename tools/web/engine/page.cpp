#include "tools/web/engine/page.hpp"

#include <algorithm>

#include "emulator/machine/devices/tone.hpp"
#include "tools/web/engine/project.hpp"

namespace damips::web {
namespace {

constexpr std::size_t most_notes_at_once = 32;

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

void Page::queue(const val& input) {
    const auto field = [&](const char* name) {
        return input[name].isNumber() ? static_cast<Word>(std::clamp(input[name].as<double>(), 0.0, 65535.0)) : 0;
    };
    const std::string key = input["key"].isString() ? bytes_in(input["key"]) : "";
    screen_.queue({bytes_in(input["kind"]), key, input["held"].isTrue(), field("button"), field("x"), field("y")});
}

val Page::take_frame() {
    const std::optional<Bitmap> bitmap = screen_.take_frame();
    if (!bitmap) return val::null();
    std::vector<Word> rgba(bitmap->cells.size());
    std::transform(bitmap->cells.begin(), bitmap->cells.end(), rgba.begin(),
                   [](Word cell) { return 0xff000000 | __builtin_bswap32(cell) >> 8; });
    val frame = display_value(bitmap->settings);
    frame.set("pixels", val(emscripten::typed_memory_view(rgba.size(), rgba.data())).call<val>("slice")["buffer"]);
    return frame;
}

void Page::play(const MidiNote& note) {
    if (!options_.test_input && notes_.size() < most_notes_at_once) notes_.push_back(note);
}

val Page::take_tones() { return notes_.empty() ? val::null() : list_of(std::exchange(notes_, {}), tone_value); }

std::optional<std::uint64_t> Page::real_time() {
    if (options_.test_input) return std::nullopt;
    const auto now = static_cast<std::uint64_t>(val::global("Date").call<double>("now"));
    screen_.clock_was_read(now);
    return now;
}

std::uint64_t Page::random_seed() {
    return options_.test_input ? 0 : static_cast<std::uint64_t>(val::global("Math").call<double>("random") * 0x1p53);
}

void Page::rest(Rest wanted) {
    if (options_.test_input) return;
    rest_ = wanted;
    options_.pause();
}

}  // namespace damips::web
