// The rules of Dama, as a model to judge the game by. The game checks the one move that it is given; the model instead
// lists every legal move, so the two share no method and are unlikely to share a mistake.

#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace damips::dama {

enum class Side : std::uint8_t { White, Black };

Side opponent(Side side);

struct Square {
    char column;  // 'A' to 'H' on the board.
    char row;     // '1' to '8' on the board.

    Square shifted(int columns, int rows) const;
    bool on_board() const;
    std::string name() const { return {column, row}; }
};

class Board {
public:
    static constexpr char empty = ' ';

    // The opening position.
    Board();

    char operator[](Square square) const { return cells_.at(square.row - '1').at(square.column - 'A'); }
    char& operator[](Square square) { return cells_.at(square.row - '1').at(square.column - 'A'); }

    std::vector<Square> squares_of(Side side) const;

    // As the assignment draws it.
    std::string picture() const;

private:
    std::array<std::array<char, 8>, 8> cells_{};
};

struct Move {
    std::string text;  // Upper case with no separators, such as "B3D5F7".
    Board after;
    char piece;              // As it was before the move.
    std::string captured{};  // The pieces taken, in order.
    bool crowns = false;

    bool by_king() const { return piece == 'O' || piece == 'X'; }
    bool changes_direction() const;
    bool ends_where_it_began() const;
};

// Every step, and every chain of captures, finished or not.
std::vector<Move> legal_moves(const Board& board, Side side);

}  // namespace damips::dama
