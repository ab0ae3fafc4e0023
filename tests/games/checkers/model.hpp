// The three sets of rules and the draws, in plain C++, to judge the assembly game by. It is written from the rules:
// it lists every chain of jumps, finished or not, and then strikes out those that a rule forbids.

#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace damips::checkers {

enum class Rules : std::uint8_t { English, Italian, Dama };
enum class Side : std::uint8_t { White, Black };
enum class Result : std::uint8_t { Unfinished, WhiteWins, BlackWins, DrawByRepetition, DrawByFortyMoves };

// As `--rules` spells it.
std::string name_of(Rules rules);

constexpr Side opponent(Side side) { return side == Side::White ? Side::Black : Side::White; }

// A square is an index in printing order: A8 is 0, H8 is 7 and H1 is 63.
using Square = std::uint8_t;

struct Move {
    static constexpr std::size_t most_captures = 12;

    std::array<Square, most_captures + 1> path{};
    std::array<bool, most_captures> took_king{};  // For each jump, in order.
    std::uint8_t captures = 0;
    bool by_king = false;
    bool crowns = false;
    bool finished = true;  // False if the piece could jump on.

    [[nodiscard]] std::size_t legs() const { return captures == 0 ? 1 : captures; }
    [[nodiscard]] int kings_taken() const;

    // Such as "B3D5F7".
    [[nodiscard]] std::string text() const;
};

struct Position {
    std::array<char, 64> squares{};  // Each is one of "oxOX ".
    Side to_move = Side::White;

    static Position opening();

    // From lists such as "B3 kD5", where k marks a king.
    static Position of(std::string_view white, std::string_view black, Side to_move = Side::White);

    // Every step and every chain of jumps that the pieces can make, before any duty to capture is applied.
    [[nodiscard]] std::vector<Move> possible_moves(Rules rules) const;
    [[nodiscard]] std::vector<Move> legal_moves(Rules rules) const;
    [[nodiscard]] Position after(const Move& move) const;

    // As text mode draws it.
    [[nodiscard]] std::string picture() const;

    friend bool operator==(const Position&, const Position&) = default;
};

// What the Italian rules compare, most important first: pieces taken, taking with a king, kings taken, a king soonest.
using ItalianRank = std::array<int, 4>;
ItalianRank italian_rank(const Move& move);

std::uint64_t perft(const Position& position, Rules rules, int depth);

// A game from its first position, with the history that draws and undo need.
class Model {
public:
    explicit Model(Rules rules, const Position& start = Position::opening()) : rules_(rules), history_{{start, 0}} {}

    [[nodiscard]] Rules rules() const { return rules_; }
    [[nodiscard]] const Position& position() const { return history_.back().position; }
    [[nodiscard]] std::vector<Move> moves() const { return position().legal_moves(rules_); }
    [[nodiscard]] std::size_t moves_played() const { return history_.size() - 1; }
    [[nodiscard]] Result result() const;

    void play(const Move& move);

    // False, with nothing changed, unless `text` is a legal move as Move::text spells it.
    [[nodiscard]] bool play(std::string_view text);

    void undo() { history_.pop_back(); }

private:
    struct Entry {
        Position position;
        int quiet_moves;  // By either side, since a capture or a man's move.
    };

    Rules rules_;
    std::vector<Entry> history_;
};

}  // namespace damips::checkers
