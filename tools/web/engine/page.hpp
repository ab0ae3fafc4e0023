// The guest's world in a page. Nothing here blocks: a wait or a sleep pauses the machine, and the worker sets a timer.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <utility>

#include "emulator/machine/memory_console.hpp"
#include "tools/launch/display_events.hpp"
#include "tools/web/engine/console_log.hpp"

namespace damips::web {

struct Rest {
    std::uint32_t milliseconds;
    bool ends_at_event;
};

class Page final : private InputSource, private OutputSink, private Clock, private Screen, private Speaker {
public:
    struct Options {
        bool has_screen = false;
        bool repeatable = false;  // As in a test: a made-up clock and seed, and sleeps that take no time.
        std::unique_ptr<Files> files{};
        std::function<std::uint64_t()> step{};
        std::function<void()> pause{};
    };

    explicit Page(Options options) : options_(std::move(options)) {}

    [[nodiscard]] Host host() {
        Screen* screen = options_.has_screen ? this : nullptr;
        return {.input = this,
                .output = this,
                .clock = this,
                .files = options_.files.get(),
                .screen = screen,
                .speaker = this};
    }

    void type(std::string_view lines) { input_.type(lines); }
    void end_input() { input_.end(); }
    void queue(const val& display_input);

    [[nodiscard]] ConsoleLog& console() { return console_; }
    [[nodiscard]] bool is_resting() const { return rest_.has_value(); }
    std::optional<Rest> take_rest() { return std::exchange(rest_, std::nullopt); }

    void keep_frame(const Bitmap& bitmap);

    // From now on, the frames that the guest presents are not the ones to show.
    void use_own_view() { has_own_view_ = true; }

    // Null unless one was kept that differs from the last taken.
    val take_frame();

    // Null unless notes have begun since it was last called.
    val take_tones();

private:
    void write(Stream /*stream*/, std::string_view bytes) override { console_.printed(bytes); }
    Input read_line(std::string& input) override;
    std::optional<std::uint64_t> real_time() override;
    void sleep(std::uint32_t milliseconds) override { rest({milliseconds, false}); }
    std::uint64_t random_seed() override;
    std::optional<DisplayEvent> next_event() override;
    void show(const Bitmap& bitmap, bool presented) override;
    std::uint32_t wait(std::uint32_t milliseconds) override;
    unsigned close_requests() override { return close_requests_; }
    void play(const MidiNote& note) override;

    void rest(Rest wanted);

    Options options_;
    ConsoleLog console_;
    TypedInput input_;
    std::optional<Rest> rest_;
    std::uint64_t last_time_ = 0;
    unsigned same_times_ = 0;
    std::vector<MidiNote> notes_;

    display::EventQueue events_;
    bool presents_ = false;
    bool has_own_view_ = false;
    unsigned close_requests_ = 0;
    DisplaySettings frame_settings_;
    std::vector<Word> frame_;
    bool frame_is_new_ = false;
};

}  // namespace damips::web
