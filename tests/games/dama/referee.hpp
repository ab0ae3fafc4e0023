// A whole game at the console, by the model: what must be printed after each line, and what happened on the way.

#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "tests/games/dama/rules.hpp"

namespace damips::dama {

// How often each notable thing happened, under names such as "white chain" or "black wins".
using Events = std::map<std::string, int>;

class Referee {
public:
    Referee();

    // Judges one typed line, given without its newline.
    void type(std::string_view line);

    // Judges each line of `input` until the game is over.
    void type_lines(std::string_view input);

    const Board& board() const { return board_; }
    Side to_move() const { return to_move_; }
    const std::vector<Move>& moves() const { return moves_; }
    bool is_over() const { return moves_.empty(); }
    const Events& events() const { return events_; }

    // The output before the first line and after each line, in the form that `replies_in` gives.
    const std::vector<std::string>& replies() const { return replies_; }

private:
    void begin_turn();
    void note(Side side, const std::string& event);
    void note_move(const Move& move);
    std::string prompt() const;

    Board board_;
    Side to_move_ = Side::White;
    std::vector<Move> moves_;
    std::vector<std::string> replies_;
    Events events_;
};

// Cuts the game's output after each prompt. The rules do not fix the wording of a reason, so each becomes "...".
std::vector<std::string> replies_in(std::string_view output);

}  // namespace damips::dama
