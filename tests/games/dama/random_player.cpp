#include "tests/games/dama/random_player.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <string_view>

namespace damips::dama {
namespace {

// These include moves that are wrong only because a man made them: backwards, or onwards from the far row.
std::vector<Move> moves_if_all_were_kings(Board board, Side side) {
    for (const Square square : board.squares_of(side)) board[square] = side == Side::White ? 'O' : 'X';
    return legal_moves(board, side);
}

}  // namespace

std::string RandomPlayer::next_line(const Referee& game) {
    const std::string move = one_in(3) ? near_miss(game) : pick(game.moves());
    return one_in(5) ? respelt(move) : move;
}

// Captures are declined for long enough to set up chains, and taken often enough for games to end.
std::string RandomPlayer::pick(const std::vector<Move>& moves) {
    if (moves.empty()) return {};
    const auto takes_fewer = [](const Move& a, const Move& b) { return a.captured.size() < b.captured.size(); };
    const Move& greediest = *std::max_element(moves.begin(), moves.end(), takes_fewer);
    const bool is_greedy = below(5) < 2 * greediest.captured.size();
    return is_greedy ? greediest.text : moves[below(moves.size())].text;
}

std::string RandomPlayer::near_miss(const Referee& game) {
    const std::string legal = pick(game.moves());
    switch (below(6)) {
        case 0:
            return pick(legal_moves(game.board(), opponent(game.to_move())));
        case 1:
            return pick(moves_if_all_were_kings(game.board(), game.to_move()));
        case 2:
            return with_extra_leg(legal);
        case 3:
            return with_extra_leg(legal.substr(0, legal.size() - 2));
        case 4:
            return legal.substr(0, below(legal.size()));
        default:
            return with_typo(legal);
    }
}

// The leg is mostly diagonal, and may leave the board.
std::string RandomPlayer::with_extra_leg(const std::string& move) {
    constexpr std::array offsets{-2, -1, 1, 2, -2, 2, 0, 3, -3, 7, -7, 6, -6};
    const int columns = offsets.at(below(one_in(4) ? offsets.size() : 6));
    const int rows = one_in(4) ? offsets.at(below(offsets.size())) : columns;
    const Square last{move[move.size() - 2], move.back()};
    return move + last.shifted(columns, one_in(2) ? rows : -rows).name();
}

// Any byte but a newline, or else a neighbour of the valid letters and digits.
std::string RandomPlayer::with_typo(std::string move) {
    constexpr std::string_view likely = "@AHI`ahi0189 -";
    char typo = one_in(3) ? static_cast<char>(below(256)) : likely[below(likely.size())];
    if (typo == '\n') typo = '\0';
    const std::size_t at = below(move.size() + 1);
    return move.replace(at, below(2), 1, typo);
}

std::string RandomPlayer::respelt(const std::string& move) {
    constexpr std::array separators{"", "", " ", "-", " - ", "  "};
    std::string line;
    for (std::size_t i = 0; i < move.size(); ++i) {
        if (i % 2 == 0) line += separators.at(below(separators.size()));
        line += one_in(2) ? move[i] : static_cast<char>(std::tolower(static_cast<unsigned char>(move[i])));
    }
    if (one_in(10)) line.resize(std::max(line.size(), 78 + below(6)), ' ');  // Either side of the longest line.
    if (one_in(3)) line += '\r';
    return line;
}

}  // namespace damips::dama
