// Games played in the window, read back from the pixels and judged by the model.

#include "tests/games/checkers/window.hpp"

#include <algorithm>
#include <functional>
#include <random>
#include <set>

#include "tests/support/catch.hpp"

namespace damips::checkers {
namespace {

// Where a user finds things.
constexpr Point play_black{320, 176};
constexpr Point two_players{524, 176};
constexpr Point level_one{184, 270};
constexpr Point italian_rules{380, 326};
constexpr Point in_italian{500, 380};
constexpr Point bottom_left{116, 443};
constexpr Point exit_game{320, 443};
constexpr Point back{450, 443};
constexpr Point undo{508, 337};
constexpr Point hint{592, 337};
constexpr Point moves{508, 390};
constexpr Point rules{592, 390};
constexpr Point menu{592, 443};
constexpr Point see_board{156, 260};
constexpr Point play_again{328, 260};

constexpr Word gold = 0xffcc4d;
constexpr Word green = 0x4ade80;
constexpr Word blue = 0x38bdf8;
constexpr Word orange = 0xff7a29;
constexpr Word white = 0xffffff;

constexpr Word up = 0x100;
constexpr Word down = 0x101;
constexpr Word left = 0x102;
constexpr Word right = 0x103;
constexpr Word escape = 27;

using Squares = std::set<int>;

constexpr int square(std::string_view name) { return ('8' - name[1]) * 8 + name[0] - 'A'; }

// The board as a person sees it.
struct View {
    Window& window;
    bool turned = false;

    [[nodiscard]] Point centre(int square) const {
        const auto place = static_cast<Word>(turned ? 63 - square : square);
        return {60 + place % 8 * 52, 48 + place / 8 * 52};
    }

    void click(int square) const { window.click(centre(square)); }

    // A piece is known by its rim, and a king by a face that is not plain.
    [[nodiscard]] char piece(int square) const {
        const Point at = centre(square);
        const Word rim = window.pixel({at.x - 17, at.y});
        const std::vector<Word> face = window.area({at.x - 7, at.y - 8}, {14, 14});
        const bool plain = std::equal(face.begin() + 1, face.end(), face.begin());
        if (rim == 0xf8f0dc) return plain ? 'o' : 'O';
        if (rim == 0x33353f) return plain ? 'x' : 'X';
        return ' ';
    }

    [[nodiscard]] std::string picture() const {
        Position seen;
        for (std::size_t each = 0; each < 64; ++each) seen.squares.at(each) = piece(static_cast<int>(each));
        return seen.picture();
    }

    // The squares with an edge, ring or dot of a colour. `reach` is from the centre, and 26 is the left edge.
    [[nodiscard]] Squares marked(Word colour, Word reach) const {
        Squares found;
        for (int each = 0; each < 64; ++each) {
            if (window.pixel({centre(each).x - reach, centre(each).y}) == colour) found.insert(each);
        }
        return found;
    }
    [[nodiscard]] Squares edged(Word colour) const { return marked(colour, 26); }
    [[nodiscard]] Squares ringed() const { return marked(orange, 25); }
    [[nodiscard]] Squares targets() const { return marked(green, 0); }
};

bool shows_banner(const Window& window) { return window.pixel({242, 159}) == gold && window.pixel({57, 230}) == gold; }
bool complains(const Window& window) { return window.shows(orange, {470, 106}, {162, 136}); }
std::vector<Word> message(const Window& window) { return window.area({470, 106}, {162, 136}); }

std::vector<int> path_of(const Move& move) {
    return {move.path.begin(), move.path.begin() + static_cast<std::ptrdiff_t>(move.legs()) + 1};
}

Squares squares_of(const Move& move) {
    const std::vector<int> path = path_of(move);
    return {path.begin(), path.end()};
}

Squares pieces_that_must_capture(const Model& model) {
    Squares pieces;
    for (const Move& move : model.moves()) {
        if (move.captures > 0 && model.rules() != Rules::Dama) pieces.insert(move.path[0]);
    }
    return pieces;
}

Squares squares_after(const Model& model, const std::vector<int>& entered) {
    Squares next;
    for (const Move& move : model.moves()) {
        const std::vector<int> path = path_of(move);
        if (path.size() > entered.size() && std::equal(entered.begin(), entered.end(), path.begin())) {
            next.insert(path[entered.size()]);
        }
    }
    return next;
}

using Pick = std::function<void(int)>;

// Enters a random move, and checks the marks before each square.
void play_a_move(const View& view, Model& model, const Pick& pick, std::mt19937& random) {
    const std::vector<Move> legal = model.moves();
    const Move& move = legal[random() % legal.size()];
    INFO(model.position().picture() << move.text());
    REQUIRE(view.picture() == model.position().picture());
    REQUIRE(view.ringed() == pieces_that_must_capture(model));
    std::vector<int> entered;
    for (const int each : path_of(move)) {
        if (!entered.empty()) REQUIRE(view.targets() == squares_after(model, entered));
        pick(each);
        entered.push_back(each);
    }
    if (!move.finished) pick(entered.back());
    model.play(move);
}

// The computer's move is the one that gives the board on the screen.
void follow_computer(const View& view, Model& model) {
    for (const Move& move : model.moves()) {
        if (model.position().after(move).picture() != view.picture() || squares_of(move) != view.edged(gold)) continue;
        model.play(move);
        return;
    }
    FAIL("No legal move leads from\n" << model.position().picture() << "to\n" << view.picture());
}

TEST_CASE("window: a whole game by clicks agrees with the model") {
    const Rules chosen = GENERATE(Rules::English, Rules::Italian, Rules::Dama);
    Window window({"--level", "0", "--rules", name_of(chosen)});
    const View view{window};
    Model model(chosen);
    std::mt19937 random(16);
    while (model.result() == Result::Unfinished) {
        play_a_move(
            view, model, [&](int each) { view.click(each); }, random);
        REQUIRE(shows_banner(window) == (model.result() != Result::Unfinished));
    }
    window.click(play_again);
    CHECK(view.picture() == Position::opening().picture());
}

TEST_CASE("window: the keyboard alone goes from the menu through a game to Exit") {
    Window window({});
    for (const Word key : {right, right, right, Word{'\n'}}) window.press(key);
    const View view{window};
    window.press(up);
    int cursor = *view.edged(white).begin();
    const auto pick = [&](int each) {
        for (; cursor / 8 > each / 8; cursor -= 8) window.press(up);
        for (; cursor / 8 < each / 8; cursor += 8) window.press(down);
        for (; cursor > each; --cursor) window.press(left);
        for (; cursor < each; ++cursor) window.press(right);
        window.press('\n');
    };
    Model model(Rules::English);
    std::mt19937 random(5);
    while (model.result() == Result::Unfinished) play_a_move(view, model, pick, random);
    REQUIRE(shows_banner(window));
    window.press(escape);
    CHECK(view.picture() == model.position().picture());
    for (const Word key : {escape, left, Word{'\n'}}) window.press(key);
    CHECK(window.has_ended());
}

TEST_CASE("window: Black plays a whole game against the computer, on a turned board") {
    Window window({"--seed", "3"});
    for (const Point each : {level_one, italian_rules, play_black}) window.click(each);
    const View view{window, true};
    Model model(Rules::Italian);
    std::mt19937 random(7);
    while (model.result() == Result::Unfinished) {
        if (model.position().to_move == Side::Black) {
            play_a_move(
                view, model, [&](int each) { view.click(each); }, random);
            continue;
        }
        const bool announced = shows_banner(window);
        if (announced) window.click(see_board);
        follow_computer(view, model);
        REQUIRE(announced == (model.result() != Result::Unfinished));
    }
}

TEST_CASE("window: a hint is a legal move, and undo takes it back with the reply") {
    Window window({"--level", "1", "--seed", "1"});
    const View view{window};
    window.click(undo);
    CHECK(complains(window));

    window.click(hint);
    Model model(Rules::English);
    const std::vector<Move> legal = model.moves();
    const Squares marked = view.edged(blue);
    const auto hinted =
        std::find_if(legal.begin(), legal.end(), [&](const Move& m) { return squares_of(m) == marked; });
    REQUIRE(hinted != legal.end());
    window.drag(view.centre(hinted->path[0]), view.centre(hinted->path[1]));
    model.play(*hinted);
    follow_computer(view, model);

    window.press('u');
    CHECK(view.picture() == Position::opening().picture());
    CHECK(view.edged(gold).empty());
}

TEST_CASE("window: a chain can be undone half way, and stopped there only in dama") {
    const Rules chosen = GENERATE(Rules::English, Rules::Dama);
    const Position start = Position::of("B3 H1", "C4 E6 A8");
    Window window({"--rules", name_of(chosen)});
    window.set_opening(start);
    window.click(two_players);
    const View view{window};
    window.drag(view.centre(square("B3")), view.centre(square("D5")));
    CHECK(view.targets() == Squares{square("F7")});
    window.click(undo);
    CHECK(view.picture() == start.picture());

    for (const char* each : {"B3", "D5", "D5"}) view.click(square(each));
    if (chosen == Rules::Dama) {
        CHECK(view.picture() == Position::of("D5 H1", "E6 A8").picture());
        CHECK(view.targets().empty());
    } else {
        CHECK(view.targets() == Squares{square("F7")});
    }
}

TEST_CASE("window: each fault has its own reason, and moves nothing") {
    const Position start = Position::of("D3 F3 H1", "C4 kE4 G4");
    Window window({"--rules", "italian"});
    window.set_opening(start);
    window.click(two_players);
    const View view{window};
    std::set<std::vector<Word>> reasons;
    const auto refuses = [&](const char* name) {
        view.click(square(name));
        CHECK(complains(window));
        CHECK(reasons.insert(message(window)).second);
        CHECK(view.picture() == start.picture());
    };
    for (const char* each : {"C4", "H1"}) refuses(each);
    view.click(square("D3"));
    for (const char* each : {"D5", "A6", "C2", "C4", "F5"}) refuses(each);

    // A drag may leave the board.
    window.drag(view.centre(square("D3")), {639, 479});
    CHECK(view.picture() == start.picture());
}

TEST_CASE("window: the pages and the menu keep the game and its rules") {
    Window window({"--level", "0", "--rules", "dama"});
    const View view{window};
    Model model(Rules::Dama);
    for (const std::string_view move : {"B3C4", "E6D5"}) {
        window.drag(view.centre(square(move)), view.centre(square(move.substr(2))));
        REQUIRE(model.play(move));
    }
    for (const Point each : {moves, back, rules, bottom_left, back, menu, italian_rules, in_italian, back}) {
        window.click(each);
    }
    CHECK(view.picture() == model.position().picture());
    CHECK(view.ringed().empty());
    window.click(menu);
    window.click(exit_game);
    CHECK(window.has_ended());
}

}  // namespace
}  // namespace damips::checkers
