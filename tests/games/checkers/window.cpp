#include "tests/games/checkers/window.hpp"

#include <algorithm>

#include "tests/support/catch.hpp"
#include "tests/support/sanitizers.hpp"

namespace damips::checkers {

// Checking every pixel would take minutes under sanitizers, and the other builds do it.
Window::Window(std::vector<std::string> arguments)
    : process_(prepared_game(), {}, is_sanitized() ? CheckSet{} : default_checks()) {
    MachineOptions machine = prepared_game().settings.machine;
    machine.arguments = std::move(arguments);
    process_.reset({.screen = this}, machine);
    run();
}

void Window::run() {
    constexpr std::uint64_t budget = 1'000'000'000;
    waits_ = false;
    const Stop stop = process_.run(budget);
    for (const Finding& finding : process_.findings()) FAIL(render(finding.diagnostic, process_.sources()));
    ended_ = stop.reason == StopReason::Exited && stop.exit_status == 0;
    REQUIRE((waits_ || ended_));
}

void Window::send(DisplayEvent event) {
    if (ended_) return;
    event_ = event;
    run();
}

void Window::drag(Point from, Point to) {
    send({EventKind::Press, button::left, from.x, from.y});
    if (from.x != to.x || from.y != to.y) send({EventKind::Move, 0, to.x, to.y});
    send({EventKind::Release, button::left, to.x, to.y});
}

std::vector<Word> Window::area(Point corner, Point size) const {
    std::vector<Word> pixels;
    for (Word place = 0; place < size.x * size.y; ++place) {
        pixels.push_back(pixel({corner.x + place % size.x, corner.y + place / size.x}));
    }
    return pixels;
}

bool Window::shows(Word colour, Point corner, Point size) const {
    const std::vector<Word> pixels = area(corner, size);
    return std::find(pixels.begin(), pixels.end(), colour) != pixels.end();
}

void Window::set_opening(const Position& position) {
    constexpr std::string_view by_code = "ox ?OX";
    std::string board;
    for (const char piece : position.squares) board += static_cast<char>(by_code.find(piece));
    REQUIRE(process_.machine().write_bytes(Game::address_of("opening_board"), board));
}

void Window::show(const Bitmap& bitmap, bool presented) {
    if (presented) frame_.assign(bitmap.cells.begin(), bitmap.cells.end());
}

std::uint32_t Window::wait(std::uint32_t /*milliseconds*/) {
    waits_ = !event_;
    if (waits_) process_.machine().pause();
    return 0;
}

}  // namespace damips::checkers
