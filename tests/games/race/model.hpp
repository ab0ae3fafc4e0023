// Race's rules in C++, written from their wording. Squares are coordinates here, so that the model shares no index
// arithmetic with the game.

#pragma once

#include <array>
#include <cstddef>
#include <random>
#include <string>
#include <string_view>
#include <vector>

namespace damips::race {

struct Square {
    int column = 0;  // From 0 for A.
    int row = 0;     // From 1.

    [[nodiscard]] bool exists() const { return column >= 0 && column < 8 && row >= 1 && row <= 8; }
    bool operator==(const Square&) const = default;
};

using Move = std::vector<Square>;

// Such as "B1D3", and back.
std::string spell(const Move& move);
Move squares_in(std::string_view text);

// As the other side would see it from its own edge.
Move turned_round(Move move);

inline char other(char side) { return side == 'o' ? 'x' : 'o'; }
inline bool in_goal(Square square, char side) { return side == 'o' ? square.row >= 7 : square.row <= 2; }
inline int rows_gained(const Move& move, char side) {
    return (move.back().row - move.front().row) * (side == 'o' ? 1 : -1);
}

class Board {
public:
    explicit Board(std::string_view o = "B1D1F1H1A2C2E2G2", std::string_view x = "A8C8E8G8B7D7F7H7");

    // 'o', 'x' or ' '.
    [[nodiscard]] char at(Square square) const;
    [[nodiscard]] std::vector<Square> pieces(char side) const;
    [[nodiscard]] std::vector<Move> moves(char side) const;
    [[nodiscard]] bool allows(char side, const Move& move) const;
    [[nodiscard]] int arrived(char side) const;
    [[nodiscard]] int at_home(char side) const;
    [[nodiscard]] bool won_by(char side) const { return arrived(side) == 8; }
    [[nodiscard]] Board with_sides_swapped() const;
    [[nodiscard]] std::string drawn() const;

    void play(const Move& move);

private:
    void put(Square square, char piece);
    void add_chains(const Move& path, int forward, std::vector<Move>& moves) const;

    std::array<std::string, 8> rows_;
};

// The standard's distributions differ between libraries, and seeded games must not.
class Dice {
public:
    explicit Dice(unsigned seed) : engine_(seed) {}

    int below(int count) { return static_cast<int>(engine_() % static_cast<unsigned>(count)); }

    template <typename Item>
    Item one_of(const std::vector<Item>& items) {
        return items[engine_() % items.size()];
    }

    // The move that gains the most rows, once each gain has had a number below `noise` added to it.
    Move forward_move(const std::vector<Move>& moves, char side, int noise);

private:
    std::mt19937 engine_;
};

}  // namespace damips::race
