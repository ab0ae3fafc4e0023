// Race under every check, with the test at the mouse and keyboard. Each action runs it until it next waits.
#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "tools/analysis/checks/checker.hpp"

namespace damips::race_screens {

struct Point {
    Word x = 0;
    Word y = 0;
};

// Where a user finds things.
constexpr Point new_game{320, 199};
constexpr Point options{320, 255};
constexpr Point help{320, 311};
constexpr Point credits{320, 367};
constexpr Point exit_game{320, 423};
constexpr Point back{100, 440};
constexpr Point ok{540, 440};
constexpr Point two_players{320, 190};
constexpr Point against_computer{320, 275};
constexpr Point undo{508, 347};
constexpr Point hint{593, 347};
constexpr Point resign{550, 397};
constexpr Point menu{550, 447};
constexpr Point banner_left{158, 262};
constexpr Point banner_right{326, 262};
constexpr Point nowhere{2, 2};

constexpr Word green = 0x4ade80;
constexpr Word blue = 0x38bdf8;
constexpr Word gold = 0xffcc4d;

// A8 is 0 and H1 is 63.
constexpr Point centre_of(Word square) { return {60 + square % 8 * 52, 48 + square / 8 * 52}; }
constexpr Word square(std::string_view name) { return static_cast<Word>(('8' - name[1]) * 8 + name[0] - 'A'); }

class Desk final : private OutputSink, private Screen {
public:
    // `first` arrives during the intro. With EventKind::None the intro runs to its end.
    explicit Desk(DisplayEvent first = {EventKind::Key, ' '});

    void send(DisplayEvent event);
    void move(Point to) { send({EventKind::Move, 0, to.x, to.y}); }
    void click(Point at, Word which = button::left);
    void press(Word key) { send({EventKind::Key, key}); }
    void type(std::string_view text);

    // Otherwise no time passes between actions, as in a display script.
    void rest(std::uint32_t milliseconds);

    // The second click is there before the game has finished with the first.
    void click_twice_at_once(Point at);

    // From the menu, with the default names.
    void start(Point mode);
    void play(Word from, Word to);

    [[nodiscard]] Word pixel(Point at) const { return frame_.at(at.y * display.width + at.x); }
    [[nodiscard]] std::size_t count(Word colour, Point corner, Point size) const;

    // A digest of the frame, which keeps a failure's message short.
    [[nodiscard]] std::size_t picture() const;

    [[nodiscard]] Word word(std::string_view label, Word index = 0) const;
    [[nodiscard]] std::string bytes(std::string_view label, Word size) const;
    [[nodiscard]] std::string name(Word side) const;
    void set_board(std::string_view squares);

    [[nodiscard]] bool exited() const { return stop_.reason == StopReason::Exited && stop_.exit_status == 0; }
    [[nodiscard]] std::size_t frames() const { return frames_; }
    [[nodiscard]] std::uint64_t steps() const { return machine_.steps(); }

private:
    static constexpr DisplaySettings display{.width = 640, .height = 480};

    void run();

    void write(Stream stream, std::string_view bytes) override;
    std::optional<DisplayEvent> next_event() override;
    void show(const Bitmap& bitmap, bool presented) override;
    std::uint32_t wait(std::uint32_t milliseconds) override;
    void sleep(std::uint32_t /*milliseconds*/) override {}
    unsigned close_requests() override { return 0; }

    std::deque<DisplayEvent> events_;
    std::vector<Word> frame_;
    std::size_t frames_ = 0;
    std::string printed_;
    std::uint32_t resting_ = 0;
    bool waits_ = false;
    Machine machine_;
    Checker checker_;
    Stop stop_;
};

}  // namespace damips::race_screens
