// The transcripts, replayed on the model of the rules: their boards are right, and no move depends on an open rule.

#include <algorithm>
#include <sstream>

#include "tests/games/dama/rules.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/tools/grader/dama_assignment/grading.hpp"

namespace damips::dama {
namespace {

struct Exchange {
    std::string input{};
    std::string rows{};
    bool refused = false;
};

// The optional parts of the assignment that a transcript may use.
struct Options {
    bool chains;
    bool promotion;
};

std::string rows_in(const std::string& text) {
    std::string rows;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        if (line.find(" |") == 1) rows += line + '\n';
    }
    return rows;
}

Exchange exchange_of(const std::string& input, const std::string& text) {
    // The move is named, so that a hint cannot be left behind when its move changes.
    if (!input.empty()) CHECK_THAT(text, has_substring("%% hint " + input));
    return {input, rows_in(text), text.find("_prompt != free") != std::string::npos};
}

std::vector<Exchange> exchanges_in(const std::string& text) {
    std::size_t open = text.find("<<");
    std::vector<Exchange> exchanges{exchange_of("", text.substr(0, open))};
    while (open != std::string::npos) {
        const std::size_t close = text.find(">>", open);
        const std::size_t next = text.find("<<", close);
        exchanges.push_back(exchange_of(text.substr(open + 2, close - open - 2), text.substr(close, next - close)));
        open = next;
    }
    return exchanges;
}

// A program may make captures compulsory, prefer the longest or a king's, and keep men from taking kings.
void check_choice(const Move& played, const std::vector<Move>& moves, Options options) {
    for (const Move& other : moves) {
        if (other.captured.empty()) continue;
        CAPTURE(other.text);
        CHECK(other.captured.size() <= played.captured.size());
        CHECK((options.chains || other.captured.size() == 1));
        CHECK(other.piece == played.piece);
        CHECK(other.captured.find_first_of("OX") == std::string::npos);
    }
}

// A program may lack promotion, or make a new king go on capturing.
void check_crowning(const Move& played, Side side, Options options) {
    if (!played.crowns) return;
    CHECK(options.promotion);
    if (played.captured.empty()) return;
    for (const Move& next : legal_moves(played.after, side)) {
        CHECK_FALSE((!next.captured.empty() && played.text.ends_with(next.text.substr(0, 2))));
    }
}

void replay(const std::vector<Exchange>& exchanges, Options options) {
    Board board;
    Side side = Side::White;
    for (const Exchange& exchange : exchanges) {
        CAPTURE(exchange.input);
        const std::vector<Move> moves = legal_moves(board, side);
        const auto played =
            std::find_if(moves.begin(), moves.end(), [&](const Move& move) { return move.text == exchange.input; });
        if (exchange.refused) {
            // The model allows whatever any reading does. With no capture on offer, only the rule tested refuses it.
            CHECK(played == moves.end());
            CHECK(std::all_of(moves.begin(), moves.end(), [](const Move& move) { return move.captured.empty(); }));
            CHECK(exchange.input.size() == 4);
        } else if (!exchange.input.empty()) {
            REQUIRE(played != moves.end());
            check_choice(*played, moves, options);
            check_crowning(*played, side, options);
            board = played->after;
            side = opponent(side);
        }
        // The last board of a game may be shown twice.
        const std::string rows = rows_in(board.picture());
        if (!exchange.rows.empty()) CHECK(exchange.rows == (board.squares_of(side).empty() ? rows + rows : rows));
    }
    // A program may end the game when a player is blocked, or may not.
    CHECK(legal_moves(board, side).empty() == board.squares_of(side).empty());
    CHECK_FALSE(exchanges.back().refused);
}

}  // namespace

TEST_CASE("each transcript agrees with the model, under every open reading of the rules") {
    for (const std::string& path : files_in(assignment_path(), ".transcript")) {
        INFO(path);
        const std::string name = path.substr(assignment_path().size() + 1);
        if (name.starts_with("short-lines/")) continue;  // They expect no board after the first.
        replay(exchanges_in(read_file(path)), {name.starts_with("chains/"), name.starts_with("promotion/")});
    }
}

TEST_CASE("each kind of invalid move is tried by both sides") {
    for (const std::string& path : files_in(assignment_path() + "/refusals", ".transcript")) {
        INFO(path);
        CHECK_THAT(read_file(path), has_substring("white_prompt != free") && has_substring("black_prompt != free"));
    }
}

}  // namespace damips::dama
