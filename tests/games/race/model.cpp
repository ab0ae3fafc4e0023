#include "tests/games/race/model.hpp"

#include <algorithm>
#include <limits>

namespace damips::race {

std::string spell(const Move& move) {
    std::string text;
    for (const Square square : move) {
        text += static_cast<char>('A' + square.column);
        text += static_cast<char>('0' + square.row);
    }
    return text;
}

Move squares_in(std::string_view text) {
    Move squares;
    for (std::size_t i = 0; i + 1 < text.size(); i += 2) squares.push_back({text[i] - 'A', text[i + 1] - '0'});
    return squares;
}

Move turned_round(Move move) {
    for (Square& square : move) square = {7 - square.column, 9 - square.row};
    return move;
}

Board::Board(std::string_view o, std::string_view x) {
    rows_.fill(std::string(8, ' '));
    for (const Square square : squares_in(o)) put(square, 'o');
    for (const Square square : squares_in(x)) put(square, 'x');
}

char Board::at(Square square) const {
    return rows_.at(static_cast<std::size_t>(square.row - 1)).at(static_cast<std::size_t>(square.column));
}

void Board::put(Square square, char piece) {
    rows_.at(static_cast<std::size_t>(square.row - 1)).at(static_cast<std::size_t>(square.column)) = piece;
}

std::vector<Square> Board::pieces(char side) const {
    std::vector<Square> found;
    for (int row = 1; row <= 8; ++row) {
        for (int column = 0; column < 8; ++column) {
            if (at({column, row}) == side) found.push_back({column, row});
        }
    }
    return found;
}

std::vector<Move> Board::moves(char side) const {
    std::vector<Move> found;
    for (const Square from : pieces(side)) {
        for (const Square way : {Square{-1, -1}, Square{-1, 1}, Square{1, -1}, Square{1, 1}}) {
            const Square to{from.column + way.column, from.row + way.row};
            if (to.exists() && at(to) == ' ') found.push_back({from, to});
        }
        add_chains({from}, side == 'o' ? 1 : -1, found);
    }
    return found;
}

void Board::add_chains(const Move& path, int forward, std::vector<Move>& moves) const {
    if (path.size() > 3) return;
    for (const int sideways : {-1, 1}) {
        const Square over{path.back().column + sideways, path.back().row + forward};
        const Square to{over.column + sideways, over.row + forward};
        if (!to.exists() || at(over) == ' ' || at(to) != ' ') continue;
        Move longer = path;
        longer.push_back(to);
        moves.push_back(longer);
        add_chains(longer, forward, moves);
    }
}

bool Board::allows(char side, const Move& move) const {
    const std::vector<Move> legal = moves(side);
    return std::find(legal.begin(), legal.end(), move) != legal.end();
}

int Board::arrived(char side) const {
    int count = 0;
    for (const Square square : pieces(side)) count += in_goal(square, side) ? 1 : 0;
    return count;
}

int Board::at_home(char side) const {
    int count = 0;
    for (const Square square : pieces(side)) count += in_goal(square, other(side)) ? 1 : 0;
    return count;
}

Board Board::with_sides_swapped() const {
    return Board(spell(turned_round(pieces('x'))), spell(turned_round(pieces('o'))));
}

std::string Board::drawn() const {
    const std::string frame = "  -----------------\n";
    std::string text = frame;
    for (int row = 8; row >= 1; --row) {
        text += std::to_string(row) + " |";
        for (int column = 0; column < 8; ++column) text += {at({column, row}), '|'};
        text += '\n';
    }
    return text + frame + "   A B C D E F G H\n";
}

void Board::play(const Move& move) {
    put(move.back(), at(move.front()));
    put(move.front(), ' ');
}

Move Dice::forward_move(const std::vector<Move>& moves, char side, int noise) {
    Move best;
    int best_worth = std::numeric_limits<int>::min();
    for (const Move& move : moves) {
        const int worth = 16 * rows_gained(move, side) + below(16 * noise);
        if (worth <= best_worth) continue;
        best = move;
        best_worth = worth;
    }
    return best;
}

}  // namespace damips::race
