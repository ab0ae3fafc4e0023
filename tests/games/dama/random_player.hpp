// Plays both sides of a seeded random game, carelessly: many lines are a small change away from a legal move. The
// player does not know which of them are legal; that is for the referee and the game to agree on.

#pragma once

#include <cstdint>
#include <random>
#include <string>

#include "tests/games/dama/referee.hpp"

namespace damips::dama {

class RandomPlayer {
public:
    explicit RandomPlayer(std::uint32_t seed) : random_(seed) {}

    // The next line to type, without its newline. The game must not be over.
    std::string next_line(const Referee& game);

private:
    // The standard distributions differ between libraries, and a seed must give the same game everywhere.
    std::size_t below(std::size_t limit) { return random_() % limit; }
    bool one_in(std::size_t n) { return below(n) == 0; }

    std::string pick(const std::vector<Move>& moves);
    std::string near_miss(const Referee& game);
    std::string with_extra_leg(const std::string& move);
    std::string with_typo(std::string move);
    std::string respelt(const std::string& move);

    std::mt19937 random_;
};

}  // namespace damips::dama
