#include "tests/games/checkers/model.hpp"

#include <algorithm>
#include <sstream>

namespace damips::checkers {
namespace {

constexpr char empty = ' ';
constexpr int off_board = -1;

struct Direction {
    int rows;  // Negative towards row 8.
    int columns;
};
constexpr std::array<Direction, 4> directions{{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}};

bool is_king(char piece) { return piece == 'O' || piece == 'X'; }
bool belongs(char piece, Side side) {
    return side == Side::White ? piece == 'o' || piece == 'O' : piece == 'x' || piece == 'X';
}
bool on_far_row(int square, Side side) { return square / 8 == (side == Side::White ? 0 : 7); }

int shifted(int square, Direction direction, int distance) {
    const int row = square / 8 + direction.rows * distance;
    const int column = square % 8 + direction.columns * distance;
    return row < 0 || row > 7 || column < 0 || column > 7 ? off_board : row * 8 + column;
}

bool may_go(const Move& move, Side side, Direction direction) {
    return move.by_king || (direction.rows < 0) == (side == Side::White);
}

// Adds every chain that goes on from `so_far`, and tells whether there is one. The moving piece is off the board.
bool add_chains(Position& position, Rules rules, const Move& so_far, std::vector<Move>& moves) {
    const Side side = position.to_move;
    const int from = so_far.path[so_far.captures];
    bool any = false;
    for (const Direction direction : directions) {
        const int to = shifted(from, direction, 2);
        if (!may_go(so_far, side, direction) || to == off_board || position.squares[to] != empty) continue;
        char& over = position.squares[shifted(from, direction, 1)];
        const char victim = over;
        if (!belongs(victim, opponent(side))) continue;
        if (rules == Rules::Italian && is_king(victim) && !so_far.by_king) continue;

        Move move = so_far;
        move.took_king[move.captures++] = is_king(victim);
        move.path[move.captures] = static_cast<Square>(to);
        move.crowns = !move.by_king && on_far_row(to, side);
        over = empty;
        move.finished = move.crowns || !add_chains(position, rules, move, moves);
        over = victim;
        moves.push_back(move);
        any = true;
    }
    return any;
}

void place(Position& position, std::string_view list, char man, char king) {
    std::istringstream words{std::string(list)};
    for (std::string word; words >> word;) {
        const int square = ('8' - word.back()) * 8 + (word[word.size() - 2] - 'A');
        position.squares.at(square) = word.front() == 'k' ? king : man;
    }
}

}  // namespace

std::string name_of(Rules rules) {
    constexpr std::array names{"english", "italian", "dama"};
    return names.at(static_cast<std::size_t>(rules));
}

int Move::kings_taken() const { return static_cast<int>(std::count(took_king.begin(), took_king.end(), true)); }

std::string Move::text() const {
    std::string text;
    for (std::size_t i = 0; i <= legs(); ++i) {
        text += {static_cast<char>('A' + path[i] % 8), static_cast<char>('8' - path[i] / 8)};
    }
    return text;
}

Position Position::opening() {
    return of("B1 D1 F1 H1 A2 C2 E2 G2 B3 D3 F3 H3", "A6 C6 E6 G6 B7 D7 F7 H7 A8 C8 E8 G8");
}

Position Position::of(std::string_view white, std::string_view black, Side to_move) {
    Position position{.to_move = to_move};
    position.squares.fill(empty);
    place(position, white, 'o', 'O');
    place(position, black, 'x', 'X');
    return position;
}

std::vector<Move> Position::possible_moves(Rules rules) const {
    std::vector<Move> moves;
    Position lifted = *this;
    for (Square from = 0; from < 64; ++from) {
        if (!belongs(squares[from], to_move)) continue;
        const Move start{.path = {from}, .by_king = is_king(squares[from])};
        for (const Direction direction : directions) {
            const int to = shifted(from, direction, 1);
            if (!may_go(start, to_move, direction) || to == off_board || squares[to] != empty) continue;
            Move& step = moves.emplace_back(start);
            step.path[1] = static_cast<Square>(to);
            step.crowns = !step.by_king && on_far_row(to, to_move);
        }
        lifted.squares[from] = empty;
        add_chains(lifted, rules, start, moves);
        lifted.squares[from] = squares[from];
    }
    return moves;
}

std::vector<Move> Position::legal_moves(Rules rules) const {
    std::vector<Move> moves = possible_moves(rules);
    const bool can_capture =
        std::any_of(moves.begin(), moves.end(), [](const Move& move) { return move.captures > 0; });
    if (rules == Rules::Dama || !can_capture) return moves;
    std::erase_if(moves, [](const Move& move) { return move.captures == 0 || !move.finished; });
    if (rules == Rules::Italian) {
        ItalianRank best{};
        for (const Move& move : moves) best = std::max(best, italian_rank(move));
        std::erase_if(moves, [&](const Move& move) { return italian_rank(move) != best; });
    }
    return moves;
}

Position Position::after(const Move& move) const {
    Position next = *this;
    const char piece = squares[move.path[0]];
    next.squares[move.path[0]] = empty;
    for (std::size_t i = 0; i < move.captures; ++i) next.squares[(move.path[i] + move.path[i + 1]) / 2] = empty;
    const char king = to_move == Side::White ? 'O' : 'X';
    next.squares[move.path[move.legs()]] = move.crowns ? king : piece;
    next.to_move = opponent(to_move);
    return next;
}

std::string Position::picture() const {
    const std::string frame = "  -----------------\n";
    std::string text = frame;
    for (int row = 0; row < 8; ++row) {
        text += {static_cast<char>('8' - row), ' '};
        for (int column = 0; column < 8; ++column) text += {'|', squares[row * 8 + column]};
        text += "|\n";
    }
    return text + frame + "   A B C D E F G H\n";
}

ItalianRank italian_rank(const Move& move) {
    int soonest = 0;  // A bit for each jump, with the first one highest.
    for (const bool king : move.took_king) soonest = soonest * 2 + (king ? 1 : 0);
    return {move.captures, move.by_king ? 1 : 0, move.kings_taken(), soonest};
}

std::uint64_t perft(const Position& position, Rules rules, int depth) {
    if (depth == 0) return 1;
    const std::vector<Move> moves = position.legal_moves(rules);
    if (depth == 1) return moves.size();
    std::uint64_t count = 0;
    for (const Move& move : moves) count += perft(position.after(move), rules, depth - 1);
    return count;
}

Result Model::result() const {
    if (moves().empty()) return position().to_move == Side::White ? Result::BlackWins : Result::WhiteWins;
    const auto same = [this](const Entry& entry) { return entry.position == position(); };
    if (std::count_if(history_.begin(), history_.end(), same) >= 3) return Result::DrawByRepetition;
    return history_.back().quiet_moves >= 80 ? Result::DrawByFortyMoves : Result::Unfinished;
}

void Model::play(const Move& move) {
    const bool quiet = move.by_king && move.captures == 0;
    history_.push_back({position().after(move), quiet ? history_.back().quiet_moves + 1 : 0});
}

bool Model::play(std::string_view text) {
    const std::vector<Move> legal = moves();
    const auto move = std::find_if(legal.begin(), legal.end(), [&](const Move& each) { return each.text() == text; });
    if (move == legal.end()) return false;
    play(*move);
    return true;
}

}  // namespace damips::checkers
