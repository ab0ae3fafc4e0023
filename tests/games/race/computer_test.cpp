// Both levels of the computer, which plays x, against opponents that the model moves.

#include <algorithm>
#include <functional>

#include "tests/games/race/engine.hpp"
#include "tests/support/catch.hpp"

namespace damips::race {
namespace {

// Gives o's move, or none to sit still, which is harder on x than anything that the rules allow.
using Opponent = std::function<Move(const Board&)>;

constexpr int turns_to_finish = 30;  // From five pieces in a goal that is clear.

std::vector<Move> those(std::vector<Move> moves, const std::function<bool(const Move&)>& wanted) {
    std::erase_if(moves, [&](const Move& move) { return !wanted(move); });
    return moves;
}

// The moves that the first of Classic's rules 1-3 to apply leaves open.
std::vector<Move> by_rules(const Board& board) {
    const std::vector<Move> all = board.moves('x');
    for (const int jumps : {3, 2, 1}) {
        auto chains = those(all, [&](const Move& move) { return rows_gained(move, 'x') == 2 * jumps; });
        if (!chains.empty()) return chains;
    }
    for (const int gain : {1, -1}) {
        for (int row = 8; row >= 1; --row) {
            auto steps = those(all, [&](const Move& m) { return rows_gained(m, 'x') == gain && m[0].row == row; });
            auto right = those(steps, [](const Move& move) { return move[1].column > move[0].column; });
            if (gain < 0 && !right.empty()) return right;
            if (!steps.empty()) return steps;
        }
    }
    return {};
}

// Holds Classic to rules 1-3 until five pieces are in and none can go forward.
class ClassicJudge {
public:
    void require_allowed(const Board& board, const Move& move) {
        const std::vector<Move> open = by_rules(board);
        if (open.empty()) return;
        const bool five_in = board.arrived('x') >= 5;
        rearranging_ |= five_in && rows_gained(open[0], 'x') < 0;
        if (rearranging_ && five_in) return;
        if (std::find(open.begin(), open.end(), move) == open.end()) FAIL(board.drawn() << spell(move));
    }

private:
    bool rearranging_ = false;
};

// Plays until x has won, which must be within `limit` turns, and soon after its goal is clear. It carries on even if o
// crosses first.
void require_finish(Level level, Board board, const Opponent& opponent, int limit) {
    Engine engine(level);
    ClassicJudge judge;
    INFO("from\n" << board.drawn());
    int turns_clear = 0;
    for (int turn = 0; !board.won_by('x'); ++turn) {
        turns_clear = board.at_home('o') == 0 && board.arrived('x') >= 5 ? turns_clear + 1 : 0;
        if (turn == limit || turns_clear > turns_to_finish)
            FAIL("unfinished at turn " << turn << '\n' << board.drawn());
        const Move move = engine.choose(board, 'x');
        if (level == Level::Classic) judge.require_allowed(board, move);
        if (!move.empty()) board.play(move);
        const Move reply = board.won_by('x') ? Move{} : opponent(board);
        if (!reply.empty()) board.play(reply);
    }
}

// Brings its rearmost piece forward, and sits still when that one cannot go.
Move leave_home(const Board& board) {
    for (const Move& move : board.moves('o')) {
        if (move[0].row <= 4 && rows_gained(move, 'o') > 0) return move;
    }
    return {};
}

// For `turns` turns, moves at random but leaves the pieces on `kept` where they are.
Opponent stay_at_home(Dice& dice, const Move& kept, int turns) {
    return [&dice, kept, turns](const Board& board) mutable {
        if (turns-- <= 0) return leave_home(board);
        const std::vector<Move> moves = those(board.moves('o'), [&](const Move& move) {
            return std::find(kept.begin(), kept.end(), move[0]) == kept.end();
        });
        return moves.empty() ? Move{} : dice.forward_move(moves, 'o', 5);
    };
}

Move some_home_squares(Dice& dice, int most) {
    Move squares;
    for (int i = dice.below(most); i >= 0; --i) squares.push_back(dice.one_of(Board().pieces('o')));
    return squares;
}

// A few random moves by each side.
Board opening(Dice& dice) {
    Board board;
    for (int i = 0; i < 3; ++i) {
        for (const char side : {'o', 'x'}) board.play(dice.forward_move(board.moves(side), side, 8));
    }
    return board;
}

// The winner, or ' ' if the game drags on.
char play_out(Board board, Engine& o, Engine& x, char side) {
    for (int ply = 0; ply < 400; ++ply, side = other(side)) {
        const Move move = (side == 'o' ? o : x).choose(board, side);
        if (!move.empty()) board.play(move);
        if (board.won_by(side)) return side;
    }
    return ' ';
}

std::string classic_plays(std::string_view o, std::string_view x) { return spell(Engine().choose(Board(o, x), 'x')); }

}  // namespace

TEST_CASE("Classic plays the most jumps, else the rearmost step forward, else back and to the right") {
    CHECK(classic_plays("B7D5F3G6", "A8H7") == "A8C6E4G2");
    CHECK(classic_plays("H1", "H5A8C4") == "A8B7");
    CHECK(classic_plays("B1D1F1H1", "A2C2E2G2B3D3F3H3") == "B3C4");
    CHECK(classic_plays("B1D1F1H1A2C2E2G2", "B3D3F3H3A4C4E4G4") == "A4B5");
}

TEST_CASE("the computer passes when it has no move") {
    const Level level = GENERATE(Level::Classic, Level::Strong);
    CHECK(Engine(level).choose(Board("B7C6", "A8"), 'x').empty());
}

TEST_CASE("the computer lets a walled-in piece out, and finishes") {
    const Level level = GENERATE(Level::Classic, Level::Strong);
    const Board walled("B1A8C8E8G8B7D7F7", "C4B3D3A2C2E2D1F1");
    REQUIRE(leave_home(walled).empty());
    require_finish(level, walled, leave_home, 25);
    for (const int wait : {1, 2, 7, 40}) {
        Dice dice(1);
        require_finish(level, walled, stay_at_home(dice, squares_in("B1"), wait), wait + 40);
    }
}

TEST_CASE("Classic keeps its rules and finishes against random opponents") {
    for (unsigned seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        const int noise = 1 + dice.below(8);
        const Opponent random = [&](const Board& board) {
            const std::vector<Move> moves = board.moves('o');
            return moves.empty() ? Move{} : dice.forward_move(moves, 'o', noise);
        };
        require_finish(Level::Classic, Board(), random, 300);
    }
}

TEST_CASE("the computer finishes against opponents that stay at home") {
    const Level level = GENERATE(Level::Classic, Level::Strong);
    for (unsigned seed = 0; seed < (level == Level::Classic ? 100 : 10); ++seed) {
        CAPTURE(level, seed);
        Dice dice(seed);
        const Move kept = some_home_squares(dice, 8);
        const int wait = 40 + dice.below(40);
        require_finish(level, Board(), stay_at_home(dice, kept, wait), wait + 90);
    }
}

TEST_CASE("Classic finishes from crowded endings") {
    for (unsigned seed = 0; seed < 300; ++seed) {
        Dice dice(seed);
        const Move o = some_home_squares(dice, 3);
        Move x;
        while (x.size() < 8) {
            const Square square{dice.below(8), 1 + dice.below(4)};
            if ((square.column + square.row) % 2 == 0 && Board(spell(o), spell(x)).at(square) == ' ')
                x.push_back(square);
        }
        require_finish(Level::Classic, Board(spell(o), spell(x)), stay_at_home(dice, o, dice.below(20)), 80);
    }
}

TEST_CASE("Strong beats Classic in 90 of 100 games, with under 30 million instructions a move") {
    int wins = 0;
    std::uint64_t most_steps = 0;
    for (unsigned seed = 0; seed < 50; ++seed) {
        Dice dice(seed);
        const Board board = opening(dice);
        // Each opening is played from both sides, so that no luck in it counts.
        for (const char side : {'o', 'x'}) {
            Engine strong(Level::Strong);
            Engine classic(Level::Classic);
            const char winner =
                side == 'o' ? play_out(board, strong, classic, 'o') : play_out(board, classic, strong, 'o');
            REQUIRE(winner != ' ');
            wins += winner == side ? 1 : 0;
            most_steps = std::max(most_steps, strong.most_steps());
        }
    }
    CHECK(wins >= 90);
    CHECK(most_steps < 30'000'000);
}

TEST_CASE("Strong takes a win, and finishes a game against itself") {
    CHECK(spell(Engine(Level::Strong).choose(Board("E6E4A8C8E8G8B7H7", "F7A2C2E2G2B1D1F1"), 'x')) == "F7D5F3H1");
    Engine o(Level::Strong);
    Engine x(Level::Strong);
    CHECK(play_out(Board(), o, x, 'o') != ' ');
}

}  // namespace damips::race
