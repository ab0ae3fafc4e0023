// The game's window under the checks of --check, with the test at the mouse and keys. Each action runs the game until
// it next waits.

#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "tests/games/checkers/game.hpp"

namespace damips::checkers {

struct Point {
    Word x = 0;
    Word y = 0;
};

class Window final : private Screen {
public:
    explicit Window(std::vector<std::string> arguments);

    void send(DisplayEvent event);
    void press(Word key) { send({EventKind::Key, key}); }

    // As a finger does it, with no move before the press.
    void click(Point at) { drag(at, at); }
    void drag(Point from, Point to);

    [[nodiscard]] Word pixel(Point at) const { return frame_.at(at.y * width + at.x); }
    [[nodiscard]] bool shows(Word colour, Point corner, Point size) const;
    [[nodiscard]] std::vector<Word> area(Point corner, Point size) const;
    [[nodiscard]] bool has_ended() const { return ended_; }

    // Makes the games started from now on begin at this position.
    void set_opening(const Position& position);

private:
    static constexpr Word width = 640;

    void run();

    std::optional<DisplayEvent> next_event() override { return std::exchange(event_, std::nullopt); }
    void show(const Bitmap& bitmap, bool presented) override;
    std::uint32_t wait(std::uint32_t milliseconds) override;
    void sleep(std::uint32_t /*milliseconds*/) override {}
    unsigned close_requests() override { return 0; }

    Process process_;
    std::optional<DisplayEvent> event_;
    std::vector<Word> frame_;
    bool waits_ = false;
    bool ended_ = false;
};

}  // namespace damips::checkers
