// The guest's world in a page. Nothing here blocks: a wait or a sleep pauses the machine, and the worker sets a timer.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <utility>

#include "emulator/machine/memory_console.hpp"
#include "tools/launch/polled_screen.hpp"
#include "tools/web/engine/console_log.hpp"

namespace damips::web {

using display::Rest;

class Page final : private OutputSink, private Clock, private Speaker {
public:
    struct Options {
        bool has_screen = false;
        std::optional<TypedInput> test_input{};  // With it, the clock and seed are made up, and sleeps take no time.
        std::shared_ptr<Screen> test_screen{};
        Files* files = nullptr;
        std::function<void()> pause{};
    };

    explicit Page(Options options)
        : options_(std::move(options)), input_(options_.test_input.value_or(TypedInput(TypedInput::Pace::Keyboard))) {}

    [[nodiscard]] Host host() {
        return {.input = &input_,
                .output = this,
                .clock = this,
                .files = options_.files,
                .screen = options_.has_screen ? &screen_ : options_.test_screen.get(),
                .speaker = this};
    }

    void type(std::string_view lines) { input_.type(lines); }
    void end_input() { input_.end(); }
    void queue(const val& input);

    [[nodiscard]] ConsoleLog& console() { return console_; }
    [[nodiscard]] bool is_resting() const { return rest_.has_value(); }
    std::optional<Rest> take_rest() { return std::exchange(rest_, std::nullopt); }

    [[nodiscard]] display::PolledScreen& screen() { return screen_; }

    // Null unless one was kept that differs from the last taken.
    val take_frame();

    // Null unless notes have begun since it was last called.
    val take_tones();

private:
    void write(Stream /*stream*/, std::string_view bytes) override { console_.printed(bytes); }
    std::optional<std::uint64_t> real_time() override;
    void sleep(std::uint32_t milliseconds) override { screen_.sleep(milliseconds); }
    std::uint64_t random_seed() override;
    void play(const MidiNote& note) override;

    void rest(Rest wanted);

    Options options_;
    TypedInput input_;
    ConsoleLog console_;
    std::optional<Rest> rest_;
    std::vector<MidiNote> notes_;
    display::PolledScreen screen_{[this](Rest wanted) { rest(wanted); }};
};

}  // namespace damips::web
