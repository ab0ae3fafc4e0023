#include "tests/games/checkers/reference_player.hpp"

#include <algorithm>

namespace damips::checkers {
namespace {

constexpr int win = 100'000;

// Material, with a little for advancing, for the centre and for guarding the home row.
int evaluate(const Position& position) {
    int for_white = 0;
    for (int square = 0; square < 64; ++square) {
        const char piece = position.squares[square];
        if (piece == ' ') continue;
        const bool white = piece == 'o' || piece == 'O';
        const int advance = white ? 7 - square / 8 : square / 8;
        const bool central = square % 8 >= 2 && square % 8 <= 5 && advance >= 2 && advance <= 5;
        const int man = advance == 0 ? 108 : 100 + advance;
        const int worth = (piece == 'O' || piece == 'X' ? 150 : man) + (central ? 4 : 0);
        for_white += white ? worth : -worth;
    }
    return position.to_move == Side::White ? for_white : -for_white;
}

int alpha_beta(const Position& position, Rules rules, int depth, int alpha, int beta) {
    const std::vector<Move> moves = position.legal_moves(rules);
    if (moves.empty()) return -win - depth;
    const auto captures = [](const Move& move) { return move.captures > 0; };
    if (depth <= 0 && !std::all_of(moves.begin(), moves.end(), captures)) return evaluate(position);
    for (const Move& move : moves) {
        alpha = std::max(alpha, -alpha_beta(position.after(move), rules, depth - 1, -beta, -alpha));
        if (alpha >= beta) break;
    }
    return alpha;
}

}  // namespace

Move reference_move(const Model& game, int depth) {
    const std::vector<Move> moves = game.moves();
    Move best = moves.front();
    int best_score = -2 * win;
    for (const Move& move : moves) {
        Model next = game;
        next.play(move);
        const bool drawn = next.result() == Result::DrawByRepetition || next.result() == Result::DrawByFortyMoves;
        const int score = drawn ? 0 : -alpha_beta(next.position(), game.rules(), depth - 1, -2 * win, -best_score);
        if (score > best_score) {
            best = move;
            best_score = score;
        }
    }
    return best;
}

}  // namespace damips::checkers
