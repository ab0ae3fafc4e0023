#include "tests/games/dama/rules.hpp"

#include <string_view>

namespace damips::dama {
namespace {

struct Direction {
    int columns;
    int rows;
};

std::vector<Direction> directions_of(char piece) {
    switch (piece) {
        case 'o':
            return {{-1, 1}, {1, 1}};
        case 'x':
            return {{-1, -1}, {1, -1}};
        default:
            return {{-1, 1}, {1, 1}, {-1, -1}, {1, -1}};
    }
}

bool belongs_to(char piece, Side side) {
    return std::string_view(side == Side::White ? "oO" : "xX").find(piece) != std::string_view::npos;
}

bool is_free(const Board& board, Square square) { return square.on_board() && board[square] == Board::empty; }

// `move` taken one leg further.
Move extended(Move move, Square from, Square to) {
    move.text += to.name();
    move.crowns = (move.piece == 'o' && to.row == '8') || (move.piece == 'x' && to.row == '1');
    const char king = move.piece == 'o' ? 'O' : 'X';
    move.after[from] = Board::empty;
    move.after[to] = move.crowns ? king : move.piece;
    return move;
}

// A man that reaches the far row has no forward square left, so its chain ends there without a rule of its own.
void add_captures(const Move& so_far, Square from, Side side, std::vector<Move>& moves) {
    for (const auto [columns, rows] : directions_of(so_far.piece)) {
        const Square over = from.shifted(columns, rows);
        const Square to = over.shifted(columns, rows);
        if (!is_free(so_far.after, to) || !belongs_to(so_far.after[over], opponent(side))) continue;
        Move move = extended(so_far, from, to);
        move.captured += move.after[over];
        move.after[over] = Board::empty;
        moves.push_back(move);
        add_captures(move, to, side, moves);
    }
}

}  // namespace

Side opponent(Side side) { return side == Side::White ? Side::Black : Side::White; }

Square Square::shifted(int columns, int rows) const {
    return {static_cast<char>(column + columns), static_cast<char>(row + rows)};
}

bool Square::on_board() const { return column >= 'A' && column <= 'H' && row >= '1' && row <= '8'; }

Board::Board() {
    constexpr std::string_view man_on_row = "ooo  xxx";
    for (std::size_t row = 0; row < 8; ++row) {
        for (std::size_t column = 0; column < 8; ++column) {
            cells_.at(row).at(column) = (row + column) % 2 == 1 ? man_on_row[row] : empty;
        }
    }
}

std::vector<Square> Board::squares_of(Side side) const {
    std::vector<Square> squares;
    for (char row = '1'; row <= '8'; ++row) {
        for (char column = 'A'; column <= 'H'; ++column) {
            if (belongs_to((*this)[{column, row}], side)) squares.push_back({column, row});
        }
    }
    return squares;
}

std::string Board::picture() const {
    const std::string frame = "  -----------------\n";
    std::string text = frame;
    for (char row = '8'; row >= '1'; --row) {
        text += {row, ' ', '|'};
        for (const char cell : cells_.at(row - '1')) text += {cell, '|'};
        text += '\n';
    }
    return text + frame + "   A B C D E F G H\n";
}

bool Move::changes_direction() const {
    for (std::size_t i = 4; i < text.size(); ++i) {
        if (text[i] - text[i - 2] != text[i - 2] - text[i - 4]) return true;
    }
    return false;
}

bool Move::ends_where_it_began() const { return text.ends_with(text.substr(0, 2)); }

std::vector<Move> legal_moves(const Board& board, Side side) {
    std::vector<Move> moves;
    for (const Square from : board.squares_of(side)) {
        const Move start{from.name(), board, board[from]};
        for (const auto [columns, rows] : directions_of(start.piece)) {
            const Square to = from.shifted(columns, rows);
            if (is_free(board, to)) moves.push_back(extended(start, from, to));
        }
        add_captures(start, from, side, moves);
    }
    return moves;
}

}  // namespace damips::dama
