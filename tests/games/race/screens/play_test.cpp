// Games played with the mouse, and read back from the pixels.

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <random>

#include "tests/games/race/screens/desk.hpp"
#include "tests/support/catch.hpp"

namespace damips::race_screens {
namespace {

// A board is 64 of these, or of the sides 0 and 1.
constexpr char empty = 2;
constexpr Word no_winner = 0xffffffff;
constexpr std::array<int, 8> top_squares = {0, 2, 4, 6, 9, 11, 13, 15};

// Learns the colours of the pieces from the opening position.
class Eye {
public:
    explicit Eye(const Desk& desk) : desk_(desk), colours_{at(square("B1")), at(square("A8"))} {}

    [[nodiscard]] std::string board() const {
        std::string seen(64, empty);
        for (Word each = 0; each < 64; ++each) {
            if (at(each) == colours_[0]) seen[each] = 0;
            if (at(each) == colours_[1]) seen[each] = 1;
        }
        return seen;
    }

private:
    [[nodiscard]] Word at(Word place) const { return desk_.pixel(centre_of(place)); }

    const Desk& desk_;
    std::array<Word, 2> colours_;
};

// The names of the squares with a green mark or ring.
std::string marked(const Desk& desk) {
    std::string names;
    for (Word each = 0; each < 64; ++each) {
        const Point centre = centre_of(each);
        if (desk.count(green, {centre.x - 26, centre.y}, {52, 1}) == 0) continue;
        names += {static_cast<char>('A' + each % 8), static_cast<char>('8' - each / 8), ' '};
    }
    return names;
}

bool name_is_green(const Desk& desk, Word side) {
    return desk.count(green, {476, side == 0 ? 126U : 22U}, {150, 20}) > 0;
}

bool shows_banner(const Desk& desk) { return desk.pixel({240, 159}) == gold; }

std::string board_with(std::initializer_list<const char*> first, std::initializer_list<const char*> second) {
    std::string board(64, empty);
    for (const char* name : first) board[square(name)] = 0;
    for (const char* name : second) board[square(name)] = 1;
    return board;
}

// The least sum of squared distances over all ways to give each piece a goal square.
int distance_to_goal(const std::string& board, char side) {
    std::vector<int> pieces;
    for (int each = 0; each < 64; ++each) {
        if (board[static_cast<std::size_t>(each)] == side) pieces.push_back(side == 0 ? each : 63 - each);
    }
    std::array<int, 256> best{};
    for (unsigned taken = 1; taken < best.size(); ++taken) {
        const int piece = pieces.at(static_cast<std::size_t>(std::popcount(taken)) - 1);
        best[taken] = 1000;
        for (unsigned goal = 0; goal < 8; ++goal) {
            if ((taken >> goal & 1U) == 0) continue;
            const int target = top_squares[goal];
            const int far = std::max(std::abs(piece / 8 - target / 8), std::abs(piece % 8 - target % 8));
            best[taken] = std::min(best[taken], best[taken ^ (1U << goal)] + far * far);
        }
    }
    return best.back();
}

// Heads for the goal, with enough noise to get out of a jam. Gives the two ends of the move.
std::pair<Word, Word> choose_move(const Desk& desk, const std::string& board, std::mt19937& random) {
    std::pair<Word, Word> choice;
    int least = 10000;
    for (Word index = 0; index < desk.word("move_count"); ++index) {
        Word path = desk.word("moves", index);
        const Word from = path & 255;
        Word to = from;
        for (int left = 4; left > 0 && (path & 255) != 255; --left, path >>= 8) to = path & 255;
        std::string after = board;
        std::swap(after[from], after[to]);
        const int cost = distance_to_goal(after, board[from]) + static_cast<int>(random() % 3);
        if (cost < least) choice = {from, to};
        least = std::min(least, cost);
    }
    return choice;
}

}  // namespace

TEST_CASE("a whole game is played by clicks, and its loser starts the next") {
    const Point mode = GENERATE(two_players, against_computer);
    Desk desk;
    desk.start(mode);
    const Eye eye(desk);
    const std::string opening = eye.board();
    REQUIRE(opening == board_with({"B1", "D1", "F1", "H1", "A2", "C2", "E2", "G2"},
                                  {"A8", "C8", "E8", "G8", "B7", "D7", "F7", "H7"}));
    std::mt19937 random(mode.y);
    for (int turn = 0; !shows_banner(desk); ++turn) {
        REQUIRE(turn < 400);
        REQUIRE(eye.board() == desk.bytes("board", 64));
        REQUIRE(name_is_green(desk, desk.word("turn")));
        REQUIRE_FALSE(name_is_green(desk, desk.word("turn") ^ 1));
        const auto [from, to] = choose_move(desk, eye.board(), random);
        const char side = eye.board()[from];
        desk.play(from, to);
        REQUIRE(desk.bytes("board", 64)[to] == side);
    }
    const Word winner = desk.word("winner");
    REQUIRE(winner < 2);
    CHECK(distance_to_goal(desk.bytes("board", 64), static_cast<char>(winner)) == 0);
    CHECK(desk.word("scores", winner) == 1);
    CHECK(desk.word("scores", winner ^ 1) == 0);

    desk.click(banner_left);
    const bool computer_opens = desk.word("mode") == 1 && winner == 0;
    CHECK((eye.board() != opening) == computer_opens);
    CHECK(name_is_green(desk, computer_opens ? 0 : winner ^ 1));
}

TEST_CASE("a selected piece shows its steps, jumps and chains") {
    Desk desk;
    desk.start(two_players);
    const Eye eye(desk);
    desk.set_board(board_with({"B1", "C2", "G2"}, {"E4", "E6", "A8", "H7"}));
    desk.play(square("G2"), square("H3"));
    desk.play(square("A8"), square("B7"));
    desk.click(centre_of(square("B1")));
    CHECK(marked(desk) == "D7 F5 D3 A2 B1 ");
    desk.click(centre_of(square("D7")));
    CHECK(eye.board() == board_with({"D7", "C2", "H3"}, {"E4", "E6", "B7", "H7"}));
    CHECK(marked(desk).empty());
    for (const char* passed : {"B1", "D3", "F5"}) {
        CHECK(desk.pixel(centre_of(square(passed))) != desk.pixel(centre_of(square("A4"))));
    }
    CHECK(desk.pixel(centre_of(square("A8"))) == desk.pixel(centre_of(square("A4"))));
}

TEST_CASE("a click that is no move, or Escape, only drops the selection") {
    Desk desk;
    desk.start(two_players);
    const std::size_t before = desk.picture();
    for (const Point wrong : {centre_of(square("C4")), centre_of(square("B7")), nowhere, Point{639, 479}}) {
        desk.click(centre_of(square("C2")));
        CHECK(marked(desk) == "B3 D3 C2 ");
        desk.click(wrong);
        CHECK(desk.picture() == before);
    }
    desk.click(centre_of(square("C2")));
    desk.press(key::escape);
    desk.move(nowhere);
    CHECK(desk.picture() == before);
}

TEST_CASE("a piece can be dragged, and the computer's answer is animated") {
    Desk desk;
    desk.start(against_computer);
    const Eye eye(desk);
    const Point from = centre_of(square("C2"));
    const Point to = centre_of(square("D3"));
    desk.send({EventKind::Press, button::left, from.x, from.y});
    desk.move(to);
    const std::size_t frames = desk.frames();
    desk.send({EventKind::Release, button::left, to.x, to.y});
    CHECK(desk.frames() - frames > 14);
    CHECK(eye.board()[square("D3")] == 0);
    CHECK(name_is_green(desk, 0));

    // The question repaints everything, so any trail of the animation would show as a difference.
    desk.move(nowhere);
    const std::size_t animated = desk.picture();
    desk.press(key::escape);
    CHECK(shows_banner(desk));
    desk.press(key::escape);
    CHECK(desk.picture() == animated);
}

TEST_CASE("a side with no move passes") {
    Desk desk;
    desk.start(two_players);
    desk.set_board(board_with({"A2", "G2"}, {"H1"}));
    desk.play(square("A2"), square("B3"));
    CHECK(desk.bytes("board", 64) == board_with({"B3", "G2"}, {"H1"}));
    CHECK(name_is_green(desk, 0));
}

TEST_CASE("resigning gives the point away, and the banner leads on or to the menu") {
    Desk desk;
    const std::size_t menu_picture = desk.picture();
    desk.start(two_players);
    const std::size_t without_points = desk.picture();
    desk.click(resign);
    CHECK(shows_banner(desk));
    CHECK(desk.word("scores", 1) == 1);
    desk.press(key::enter);
    desk.move(nowhere);
    CHECK(desk.word("winner") == no_winner);
    CHECK(name_is_green(desk, 0));
    CHECK(desk.picture() != without_points);
    desk.click(resign);
    desk.click(banner_right);
    desk.move(nowhere);
    CHECK(desk.word("scores", 1) == 2);
    CHECK(desk.picture() == menu_picture);
}

TEST_CASE("Undo takes back a person's move and the answer to it, however quickly it is clicked") {
    Desk desk;
    desk.start(GENERATE(two_players, against_computer));
    const Eye eye(desk);
    std::mt19937 random(3);
    std::vector<std::pair<std::string, std::size_t>> trail;
    for (int turn = 0; turn < 4; ++turn) {
        desk.move(undo);
        trail.emplace_back(eye.board(), desk.picture());
        const auto [from, to] = choose_move(desk, eye.board(), random);
        desk.play(from, to);
        REQUIRE(eye.board() != trail.back().first);
    }
    for (; !trail.empty(); trail.pop_back()) {
        desk.rest(100);
        desk.click(undo);
        CHECK(desk.picture() == trail.back().second);
    }
    const std::string opening = eye.board();
    desk.press('u');
    CHECK(eye.board() == opening);
    CHECK(name_is_green(desk, 0));
}

TEST_CASE("a hint marks the winning move, and one click plays it") {
    Desk desk;
    desk.start(two_players);
    desk.set_board(
        board_with({"A8", "C8", "E8", "G8", "B7", "D7", "F7", "G6"}, {"B1", "D1", "F1", "H1", "C2", "E2", "G2", "A4"}));
    SECTION("mouse") { desk.click(hint); }
    SECTION("key") { desk.press('H'); }
    SECTION("Tab") {
        desk.move(nowhere);
        desk.type("\t\t\n");
    }
    for (Word each = 0; each < 64; ++each) {
        const Point corner{centre_of(each).x + 24, centre_of(each).y + 24};
        CHECK((desk.pixel(corner) == blue) == (each == square("G6") || each == square("H7")));
    }
    desk.click(centre_of(square("H7")));
    CHECK(desk.word("winner") == 0);
}

TEST_CASE("the keyboard alone moves, undoes and resigns") {
    Desk desk;
    desk.type("\n\n\n\n");
    const Eye eye(desk);
    const std::string opening = eye.board();
    // The first arrow shows the cursor on D3. The edges stop it, so it gets to B1, and then goes to D3.
    for (const Word arrow : {key::up, key::down, key::down, key::down, key::left, key::left}) desk.press(arrow);
    desk.press(' ');
    CHECK(marked(desk) == "D3 B1 ");
    for (const Word arrow : {key::up, key::up, key::right, key::right}) desk.press(arrow);
    desk.press(key::enter);
    CHECK(eye.board()[square("D3")] == 0);
    desk.press('u');
    CHECK(eye.board() == opening);
    desk.type("\t\t\t\n");
    CHECK(desk.word("winner") == 1);
}

TEST_CASE("each side's flags stand on the squares where the other began") {
    Desk desk;
    desk.start(two_players);
    const std::string opening = Eye(desk).board();
    const auto flag = [&](Word place) { return desk.pixel({centre_of(place).x - 20, centre_of(place).y - 21}); };
    // A piece has its plain colour just inside its rim.
    const auto rim = [&](Word place) { return desk.pixel({centre_of(place).x + 17, centre_of(place).y}); };
    for (Word each = 0; each < 64; ++each) {
        CAPTURE(each);
        CHECK((flag(each) == rim(square("B1"))) == (opening[each] == 1));
        CHECK((flag(each) == rim(square("A8"))) == (opening[each] == 0));
    }
}

}  // namespace damips::race_screens
