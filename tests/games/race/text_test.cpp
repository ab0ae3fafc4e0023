// Text mode, run as a user would, with the checks on. A referee says what each game must print.

#include <algorithm>
#include <cctype>
#include <map>
#include <tuple>

#include "tests/games/race/engine.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/process.hpp"
#include "tests/support/sanitizers.hpp"

namespace damips::race {
namespace {

ProcessResult run_game(std::vector<std::string> args, std::string_view input = {}) {
    const std::vector<std::string> sources = files_in(source_path("asm/race"), ".s");
    args.insert(args.begin() + 1, sources.begin(), sources.end());
    ProcessResult result = run_damips(args, input, {.timeout = 600});
    INFO(result.err);
    REQUIRE(result.err.empty());
    return result;
}

// What is printed from the first board on, with the reasons for refusals left out.
std::string match_output(const std::string& input) {
    // Checking Strong's search would take a minute under sanitizers, and the other builds do it.
    const ProcessResult result = run_game({"run", is_sanitized() ? "--engine=auto" : "--check"}, input);
    REQUIRE(result.status == 0);
    std::string text = result.out.substr(result.out.find("  ---"));
    const std::string refusal = "Invalid move: ";
    for (std::size_t at = text.find(refusal); at != std::string::npos; at = text.find(refusal, at)) {
        at += refusal.size();
        text.erase(at, text.find('\n', at) - at);
    }
    return text;
}

// Plays a match on the model, and keeps what was typed and what must be printed.
class Referee {
public:
    Referee() : input_("1\n1\nAna\nBob\n") {}
    explicit Referee(Level level)
        : input_(std::string(level == Level::Strong ? "2\n2\n" : "") + "1\n2\nAna\n"),
          computer_(std::make_unique<Engine>(level)) {}

    // `line` is how `move` is typed.
    void type(const Move& move, const std::string& line) {
        prompt(line);
        if (board_.allows(side_, move)) {
            history_.emplace_back(board_, side_);
            play(move);
        } else {
            output_ += "Invalid move: \n";
            ++seen_["refusal"];
        }
        take_unasked_turns();
    }

    void resign() {
        prompt("resign");
        end_game();
    }

    // Only between two people, since the computer here cannot go back.
    void undo() {
        prompt("undo");
        if (history_.empty()) {
            output_ += "There is no move to undo\n";
            return;
        }
        std::tie(board_, side_) = history_.back();
        history_.pop_back();
        output_ += board_.drawn();
    }

    // The move that `adviser` chooses must be suggested.
    Move hint(Engine& adviser, int times_asked) {
        Move move = adviser.choose(board_, side_);
        for (int time = 0; time < times_asked; ++time) {
            prompt("hint");
            output_ += "Hint: " + spell(move) + "\n";
        }
        return move;
    }

    void require_agreement() const {
        const std::string expected = output_ + name(side_) + " to move: ";
        const std::string actual = match_output(input_);
        const auto same = std::mismatch(expected.begin(), expected.end(), actual.begin(), actual.end()).first;
        const auto from = static_cast<std::size_t>(std::max<std::ptrdiff_t>(same - expected.begin() - 300, 0));
        REQUIRE(actual.substr(from, 600) == expected.substr(from, 600));
    }

    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] char side() const { return side_; }
    [[nodiscard]] const std::map<std::string, int>& seen() const { return seen_; }

private:
    [[nodiscard]] std::string name(char side) const {
        if (side == 'o') return "Ana";
        return computer_ ? "Computer" : "Bob";
    }

    void prompt(const std::string& line) {
        input_ += line + "\n";
        output_ += name(side_) + " to move: ";
    }

    void play(const Move& move) {
        board_.play(move);
        output_ += board_.drawn();
        ++seen_[name(side_) + " gains " + std::to_string(rows_gained(move, side_))];
        side_ = other(side_);
        if (!board_.won_by(other(side_))) return;
        ++seen_[name(other(side_)) + " crosses"];
        end_game();
    }

    // The side to move has lost.
    void end_game() {
        ++scores_[other(side_)];
        output_ += name(other(side_)) + " wins!\nScore: Ana " + std::to_string(scores_['o']) + " - " + name('x') + " " +
                   std::to_string(scores_['x']) + "\n";
        board_ = Board();
        history_.clear();
        output_ += board_.drawn();
        if (computer_) computer_->call("new_game");
    }

    void take_unasked_turns() {
        for (;;) {
            if (board_.moves(side_).empty()) {
                output_ += name(side_) + " passes\n";
                ++seen_["pass"];
                side_ = other(side_);
            } else if (computer_ && side_ == 'x') {
                const Move move = computer_->choose(board_, 'x');
                output_ += "Computer plays " + spell(move) + "\n";
                play(move);
            } else {
                return;
            }
        }
    }

    Board board_;
    char side_ = 'o';
    std::vector<std::pair<Board, char>> history_;
    std::string input_;
    std::string output_ = board_.drawn();
    std::unique_ptr<Engine> computer_;
    std::map<char, int> scores_;
    std::map<std::string, int> seen_;
};

// A legal move with one thing changed, which may leave it legal.
Move near_miss(Dice& dice, const Board& board, char side) {
    Move move = dice.forward_move(board.moves(side), side, 4);
    const int length = 1 + dice.below(2);
    const Square on{move.back().column + dice.one_of<int>({-length, length}),
                    move.back().row + dice.one_of<int>({-length, length})};
    switch (dice.below(7)) {
        case 0:
            move.push_back(on);
            break;
        case 1:
            move.back() = on;
            break;
        case 2:
            move.pop_back();
            break;
        case 3:
            std::reverse(move.begin(), move.end());
            break;
        case 4:
            move.erase(move.begin() + 1);
            break;
        case 5:
            move.back() = {move[0].column + dice.below(5) - 2, move[0].row + dice.below(5) - 2};
            break;
        default:
            move = board.moves(other(side)).empty() ? Move{} : dice.one_of(board.moves(other(side)));
    }
    return move;
}

std::string any_spelling(Dice& dice, const Move& move) {
    const auto separator = dice.one_of<std::string>({"", "", " ", "-", " - "});
    std::string line;
    for (const Square square : move) line += spell({square}) + separator;
    if (dice.below(2) == 0) {
        for (char& letter : line) letter = static_cast<char>(std::tolower(letter));
    }
    return line + dice.one_of<std::string>({"", "\r"});
}

// Classic chooses most moves, since random ones would never fill a goal.
void play_turns(Referee& referee, Dice& dice, int turns) {
    Engine guide;
    for (int turn = 0; turn < turns; ++turn) {
        const Move miss = near_miss(dice, referee.board(), referee.side());
        referee.type(miss, any_spelling(dice, miss));
        const Move move = dice.below(8) == 0 ? dice.one_of(referee.board().moves(referee.side()))
                                             : guide.choose(referee.board(), referee.side());
        referee.type(move, any_spelling(dice, move));
        if (dice.below(400) == 0) referee.resign();
    }
}

}  // namespace

TEST_CASE("seeded matches between two people agree with the model") {
    std::map<std::string, int> seen;
    for (unsigned seed = 0; seed < 4; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        Referee referee;
        play_turns(referee, dice, 800);
        referee.require_agreement();
        seen.insert(referee.seen().begin(), referee.seen().end());
    }
    for (const char* event : {"refusal", "Ana crosses", "Bob crosses", "Ana gains 6", "Bob gains 6", "Ana gains -1"}) {
        CAPTURE(event);
        CHECK(seen.contains(event));
    }
}

TEST_CASE("a match against the computer agrees with the model") {
    Referee referee(GENERATE(Level::Classic, Level::Strong));
    Dice dice(7);
    play_turns(referee, dice, 50);
    referee.require_agreement();
    CHECK(referee.seen().contains("Computer crosses"));
}

TEST_CASE("a player with no move passes") {
    // Bob fills rows 3 and 4, while Ana steps out and back.
    Referee referee;
    referee.type(squares_in("A2B3"), "A2B3");
    referee.resign();
    for (const char* move : {"A8C6", "C2D3", "D7B5", "D3C2", "E8G6", "E2F3", "G8E6", "F3E2", "C6A4", "C2D3", "F7H5",
                             "D3C2", "H7F5", "G2F3", "C8A6", "F3G2", "E6G4", "G2H3", "H5F3", "H3G2", "G6E4", "C2D3",
                             "F5H3", "D3C2", "A6C4", "E2D3", "B7C6", "D3E2", "B5D3", "C2B3", "C6D5", "B3C2", "D5B3"})
        referee.type(squares_in(move), move);
    CHECK(referee.seen().contains("pass"));
    CHECK_FALSE(referee.seen().contains("refusal"));
    referee.undo();
    CHECK(referee.side() == 'x');
    referee.require_agreement();
}

TEST_CASE("undo goes back through a game, and no further") {
    Referee referee;
    Dice dice(11);
    for (int round = 0; round < 60; ++round) {
        play_turns(referee, dice, dice.below(12));
        for (int count = dice.below(8); count > 0; --count) referee.undo();
    }
    referee.resign();
    referee.undo();
    referee.require_agreement();
}

TEST_CASE("undo keeps the latest 1,024 moves") {
    std::string input = "1\n1\nAna\nBob\n";
    for (int round = 0; round < 260; ++round) input += "A2B3\nB7A6\nB3A2\nA6B7\n";
    for (int count = 0; count < 1025; ++count) input += "undo\n";
    const std::string refusal = "There is no move to undo\n";
    const std::string output = match_output(input);
    CHECK(output.ends_with(Board().drawn() + "Ana to move: " + refusal + "Ana to move: "));
}

TEST_CASE("hints are Strong's moves for either side, and finish a game") {
    Referee referee;
    std::map<char, std::unique_ptr<Engine>> advisers;
    for (const char side : {'o', 'x'}) advisers[side] = std::make_unique<Engine>(Level::Strong);
    const auto is_over = [&] {
        return referee.seen().contains("Ana crosses") || referee.seen().contains("Bob crosses");
    };
    for (int turn = 0; !is_over(); ++turn) {
        REQUIRE(turn < 200);
        const Move move = referee.hint(*advisers[referee.side()], 2);
        referee.type(move, spell(move));
    }
    referee.require_agreement();
}

TEST_CASE("the computer plays the same after hints and moves that were undone") {
    const Level level = GENERATE(Level::Classic, Level::Strong);
    Referee referee(level);
    Engine guide;
    std::string input = std::string(level == Level::Strong ? "2\n2\n" : "") + "1\n2\nAna\n";
    std::string expected;
    for (;;) {
        const Move move = guide.choose(referee.board(), 'o');
        referee.type(move, spell(move));
        if (referee.seen().contains("Ana crosses") || referee.seen().contains("Computer crosses")) break;
        input += "hint\n" + spell(move) + "\nundo\n" + spell(move) + "\n";
        expected = referee.board().drawn() + "Ana to move: ";
    }
    REQUIRE_FALSE(expected.empty());
    CHECK(run_game({"run"}, input).out.ends_with(expected));
}

TEST_CASE("goal names the squares where the other side began") {
    const std::string output = match_output("1\n1\nAna\nBob\ngoal\nA2B3\nHELP\n");
    for (const auto& [opening, side] : {std::pair("Ana is o", 'o'), std::pair("Bob is x", 'x')}) {
        const std::size_t start = output.find(opening);
        REQUIRE(start != std::string::npos);
        const std::string line = output.substr(start, output.find('\n', start) - start);
        for (const Square square : Board().pieces(other(side))) CHECK_THAT(line, has_substring(spell({square})));
    }
}

TEST_CASE("the end of the input ends the program at every prompt") {
    const std::string input = "2\n1\n1\n1\nAna\nBob\nA2B3\r\nmenu\n";
    for (std::size_t length = 0; length <= input.size(); ++length) {
        CAPTURE(length);
        CHECK(run_game({"run"}, input.substr(0, length)).status == 0);
    }
}

TEST_CASE("a line of any length is one line") {
    const std::string move = "A2B3";
    for (const std::string end : {"", "\r"}) {
        Referee referee;
        for (const std::size_t length : {81U, 82U, 83U, 84U, 85U, 100'000U}) {
            referee.type({}, std::string(length - move.size(), ' ') + (move + end));
            referee.type({}, std::string(length, 'A') + end);
        }
        referee.type({}, std::string("A2B3\0", 5) + end);
        referee.type(squares_in(move), std::string(80 - move.size(), '-') + (move + end));
        referee.require_agreement();
    }
}

TEST_CASE("text mode passes the golden transcripts") {
    const ProcessResult result = run_game({"test", "--check", source_path("tests/games/race/transcripts")});
    INFO(result.out);
    CHECK(result.status == 0);
    CHECK_THAT(result.out, !has_substring("warning"));
}

}  // namespace damips::race
