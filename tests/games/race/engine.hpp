// The game's rules, match and computer on a machine of their own, with their functions called one at a time.

#pragma once

#include <cstdint>

#include "emulator/machine/machine.hpp"
#include "tests/games/race/model.hpp"

namespace damips::race {

enum class Level : std::uint8_t { Classic, Strong };

class Engine : private OutputSink {
public:
    // Starts a game.
    explicit Engine(Level level = Level::Classic);

    Word call(std::string_view function, Word a0 = 0, Word a1 = 0);
    void set_position(const Board& board, char side_to_move);
    [[nodiscard]] std::vector<Move> listed_moves() const;

    // The computer's choice, which the model must allow; it is empty for a pass. For `o`, the sides are swapped.
    Move choose(const Board& board, char side);

    // The instructions of the longest call so far.
    [[nodiscard]] std::uint64_t most_steps() const { return most_steps_; }

private:
    void write(Stream stream, std::string_view bytes) override;
    Move choose_for_x(const Board& board);

    Machine machine_;
    std::uint64_t most_steps_ = 0;
};

Word index_of(Square square);
Move path_of(Word move);

}  // namespace damips::race
