// Every path through the menus, and the ways out of each.

#include <set>

#include "tests/games/race/screens/desk.hpp"
#include "tests/support/catch.hpp"

namespace damips::race_screens {
namespace {

// The clicks that lead from the menu to each screen.
std::vector<std::vector<Point>> paths() {
    return {{options},
            {help},
            {credits},
            {new_game},
            {new_game, against_computer},
            {new_game, two_players},
            {new_game, two_players, ok}};
}

}  // namespace

TEST_CASE("the intro ends by itself, or at a key or a click") {
    const Desk watched({EventKind::None});
    const Desk keyed({EventKind::Key, key::escape});
    const Desk clicked({EventKind::Press, button::left, nowhere.x, nowhere.y});
    const Desk nudged({EventKind::Move, 0, nowhere.x, nowhere.y});
    CHECK(watched.frames() > 50);
    CHECK(nudged.frames() == watched.frames());
    CHECK(keyed.frames() == 2);
    CHECK(clicked.frames() == 2);
    CHECK(keyed.picture() == watched.picture());
    CHECK(clicked.picture() == watched.picture());
}

TEST_CASE("each screen is its own, and Back or Escape undoes one step") {
    Desk desk;
    std::set<std::size_t> pictures = {desk.picture()};
    for (const bool by_key : {false, true}) {
        for (const std::vector<Point>& path : paths()) {
            std::vector<std::size_t> trail;
            for (const Point step : path) {
                trail.push_back(desk.picture());
                desk.click(step);
                desk.move(nowhere);
            }
            pictures.insert(desk.picture());
            for (; !trail.empty(); trail.pop_back()) {
                by_key ? desk.press(key::escape) : desk.click(back);
                desk.move(nowhere);
                CHECK(desk.picture() == trail.back());
            }
        }
    }
    CHECK(pictures.size() == paths().size() + 1);
}

TEST_CASE("closing the window ends the program from every screen") {
    CHECK(Desk({EventKind::Close}).exited());
    std::vector<std::vector<Point>> all = paths();
    all.insert(all.end(), {{},
                           {new_game, against_computer, ok},
                           {new_game, against_computer, ok, menu},
                           {new_game, against_computer, ok, resign}});
    for (const std::vector<Point>& path : all) {
        Desk desk;
        for (const Point step : path) desk.click(step);
        CHECK_FALSE(desk.exited());
        desk.send({EventKind::Close});
        CHECK(desk.exited());
    }
}

TEST_CASE("Exit takes the left button or the keyboard") {
    Desk desk;
    desk.press(key::escape);
    desk.click(exit_game, button::right);
    desk.move(nowhere);
    CHECK_FALSE(desk.exited());
    const Point edge{210, help.y};
    REQUIRE(desk.pixel(edge) != desk.pixel(nowhere));
    SECTION("mouse") { desk.click(exit_game); }
    SECTION("keyboard") {
        desk.press(key::up);
        desk.press(key::enter);
    }
    CHECK(desk.exited());
    // The last frame has a heading where the buttons were.
    CHECK(desk.count(desk.pixel(nowhere), {0, 290}, {640, 190}) == 640 * 190);
    CHECK(desk.count(gold, {0, 190}, {640, 50}) > 1000);
}

TEST_CASE("a double click does not reach the next screen, but a later or a farther click does") {
    // New Game and Player vs Player lie in the same place, and only the second leads to a page with OK.
    Desk desk;
    const auto asks_for_name = [&] { return desk.pixel({490, 430}) != desk.pixel(nowhere); };
    const auto second_click_counts = [&](std::uint32_t delay, Point place) {
        desk.click(new_game);
        desk.rest(delay);
        desk.click(place);
        const bool counted = asks_for_name();
        desk.type("\x1b\x1b");
        desk.move(nowhere);
        return counted;
    };
    CHECK_FALSE(second_click_counts(30, new_game));
    CHECK_FALSE(second_click_counts(390, new_game));
    CHECK_FALSE(second_click_counts(150, {new_game.x + 12, new_game.y - 12}));
    CHECK(second_click_counts(410, new_game));
    CHECK(second_click_counts(150, {new_game.x + 40, new_game.y}));
    CHECK(second_click_counts(0, new_game));  // As a script clicks.

    const std::size_t menu_picture = desk.picture();
    desk.click_twice_at_once(new_game);
    CHECK_FALSE(asks_for_name());
    desk.move(nowhere);
    CHECK(desk.picture() != menu_picture);
}

TEST_CASE("a double click that skips the intro does not choose Exit") {
    Desk desk({EventKind::Press, button::left, exit_game.x, exit_game.y});
    desk.rest(120);
    desk.click(exit_game);
    CHECK_FALSE(desk.exited());
}

TEST_CASE("a button lights under the mouse, and nothing is drawn without a change") {
    Desk desk;
    const Point edge{210, help.y};
    const Word plain = desk.pixel(edge);
    desk.move(help);
    CHECK(desk.pixel(edge) != plain);

    const std::size_t frames = desk.frames();
    const std::uint64_t steps = desk.steps();
    desk.move(edge);
    CHECK(desk.frames() == frames);
    CHECK(desk.steps() - steps < 1000);

    desk.move(nowhere);
    CHECK(desk.pixel(edge) == plain);
}

TEST_CASE("each colour set reaches the board, and the level the computer") {
    Desk desk;
    std::set<Word> colours;
    for (Word set = 0; set < 6; ++set) {
        desk.click(options);
        desk.click({128 + set % 3 * 192, 160 + set / 3 * 96});
        desk.click({176 + set % 2 * 288, 370});
        desk.click(back);
        CHECK(desk.word("level") == set % 2);
        desk.start(two_players);
        for (const char* name : {"A8", "B8", "B1", "A4"}) colours.insert(desk.pixel(centre_of(square(name))));
        desk.click(menu);
        desk.click(banner_right);
    }
    CHECK(colours.size() == 24);
}

TEST_CASE("names are typed, corrected and kept to their limit") {
    Desk desk;
    desk.click(new_game);
    desk.click(two_players);
    desk.type("\b\tAnx\ba\xe9");
    desk.press(key::left);
    desk.click(ok);
    desk.type("WWWWWWWWWWWWWWWW\n");
    CHECK(desk.name(0) == "Ana");
    CHECK(desk.name(1) == "WWWWWWWWWWWW");
}

TEST_CASE("every printable character has a shape of its own") {
    Desk desk;
    desk.click(new_game);
    desk.click(against_computer);
    std::set<std::size_t> pictures;
    for (Word character = ' '; character <= '~'; ++character) {
        desk.press(character);
        pictures.insert(desk.picture());
        desk.press(key::backspace);
    }
    CHECK(pictures.size() == 95);
}

}  // namespace damips::race_screens
