// The functions that the screens call, held against the model.

#include <set>

#include "tests/games/race/engine.hpp"
#include "tests/support/catch.hpp"

namespace damips::race {
namespace {

Board scattered(Dice& dice) {
    Move squares;
    while (squares.size() < 16) {
        const Square square{dice.below(8), 1 + dice.below(8)};
        if ((square.column + square.row) % 2 == 0 && Board(spell(squares), "").at(square) == ' ') {
            squares.push_back(square);
        }
    }
    const std::string text = spell(squares);
    return Board(text.substr(0, 16), text.substr(16));
}

std::multiset<std::string> spelled(const std::vector<Move>& moves) {
    std::multiset<std::string> texts;
    for (const Move& move : moves) texts.insert(spell(move));
    return texts;
}

}  // namespace

TEST_CASE("the list of moves is the model's, and each is found by its ends") {
    Engine engine;
    std::set<Word> lengths;
    for (unsigned seed = 0; seed < 300; ++seed) {
        Dice dice(seed);
        const Board board = scattered(dice);
        const char side = seed % 2 == 0 ? 'o' : 'x';
        INFO(side << " to move\n" << board.drawn());
        engine.set_position(board, side);
        const std::vector<Move> moves = board.moves(side);
        REQUIRE(spelled(engine.listed_moves()) == spelled(moves));

        const Move move = dice.forward_move(moves, side, 2);
        const Word from = index_of(move.front());
        const Word to = index_of(move.back());
        const Word found = engine.call("find_move", from, to);
        REQUIRE(board.allows(side, path_of(found)));
        REQUIRE(engine.call("move_square", found, 0) == from);
        REQUIRE(engine.call("move_target", found) == to);
        REQUIRE(engine.call("move_length", found) == move.size());
        REQUIRE(engine.call("find_move", to, from) == 0);
        lengths.insert(static_cast<Word>(move.size()));
    }
    CHECK(lengths == std::set<Word>{2, 3, 4});
}

}  // namespace damips::race
