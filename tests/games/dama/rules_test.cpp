// The model itself, against facts that do not come from the game.

#include "tests/games/dama/rules.hpp"

#include "tests/support/catch.hpp"

namespace damips::dama {
namespace {

// Standard checkers is our game with two more rules: one must capture, and must finish the chain.
std::vector<Move> standard_moves(const Board& board, Side side) {
    const std::vector<Move> all = legal_moves(board, side);
    std::vector<Move> captures;
    for (const Move& move : all) {
        if (move.captured.empty()) continue;
        if (!captures.empty() && move.text.starts_with(captures.back().text)) captures.pop_back();
        captures.push_back(move);
    }
    return captures.empty() ? all : captures;
}

int count_games(const Board& board, Side side, int depth) {
    if (depth == 0) return 1;
    int games = 0;
    for (const Move& move : standard_moves(board, side)) games += count_games(move.after, opponent(side), depth - 1);
    return games;
}

}  // namespace

TEST_CASE("the model gives the published perft counts of checkers") {
    int depth = 0;
    for (const int games : {7, 49, 302, 1469, 7361, 36768}) {
        CHECK(count_games(Board(), Side::White, ++depth) == games);
    }
}

}  // namespace damips::dama
