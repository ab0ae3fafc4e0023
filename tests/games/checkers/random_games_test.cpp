// Seeded random games in text mode, compared with the model move by move.

#include <random>
#include <set>
#include <sstream>

#include "tests/games/checkers/events.hpp"
#include "tests/games/checkers/game.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/process.hpp"

namespace damips::checkers {
namespace {

using Events = std::set<std::string>;

// The later seeds are those at which the model meets a rare event.
constexpr std::array seeds{1U, 2U, 3U, 4U, 5U, 6U, 7U, 8U, 9U, 10U, 23U, 29U, 38U, 39U, 690U, 886U, 2494U, 2975U};

const Move& pick(const std::vector<Move>& moves, std::mt19937& random) { return moves[random() % moves.size()]; }

std::string last_line_for(Result result) {
    return result == Result::WhiteWins || result == Result::BlackWins ? name_of(result) : "Draw";
}

void require_same_position(Game& game, const Model& model) {
    REQUIRE(game.picture() == model.position().picture());
    REQUIRE(game.has_ended() == (model.result() != Result::Unfinished));
    if (game.has_ended()) {
        REQUIRE(game.reply().ends_with('\n' + last_line_for(model.result()) + '\n'));
    } else {
        REQUIRE(game.legal_moves() == texts_of(model.moves()));
    }
}

void require_refusals(Game& game, const Model& model, Events& seen) {
    for (const auto& [move, reason] : forbidden_moves(model.position(), model.rules())) {
        game.type(move);
        INFO(game.picture() << move);
        REQUIRE(game.line_after("Invalid move: ") == reason);
        seen.insert(reason);
    }
}

void require_note_of_capturers(const Game& game, const Model& model) {
    std::set<std::string> expected;
    for (const Move& move : model.moves()) {
        if (move.captures > 0 && model.rules() != Rules::Dama) expected.insert(move.text().substr(0, 2));
    }
    const std::string note = game.line_after("You must capture with ").value_or("");
    std::multiset<std::string> named;
    for (std::size_t at = 0; at < note.size(); at += std::string_view("B3 or ").size())
        named.insert(note.substr(at, 2));
    REQUIRE(named == std::multiset(expected.begin(), expected.end()));
}

void play_random_game(Rules rules, unsigned seed, Events& seen) {
    CAPTURE(name_of(rules), seed);
    std::mt19937 random(seed);
    Model model(rules);
    Game game({.rules = rules});
    while (!game.has_ended()) {
        require_note_of_capturers(game, model);
        require_refusals(game, model, seen);
        const Move move = pick(model.moves(), random);
        for (const std::string& event : events_of(move)) seen.insert(event);
        model.play(move);
        game.type(move.text());
        require_same_position(game, model);
    }
    seen.insert(name_of(model.result()));
}

Events events_to_meet(Rules rules) {
    Events events{"White wins",  "Black wins",   "repetition", "forty moves", "crowning", "crowning by a capture",
                  "man's chain", "king's chain", "full circle"};
    if (rules != Rules::Italian) events.insert("man takes king");
    if (rules == Rules::Dama) {
        events.insert("unfinished chain");
    } else {
        events.insert({"you must capture; type moves to see how", "the piece can jump again, so it must"});
    }
    if (rules == Rules::Italian) {
        events.insert({"a man cannot take a king", "you must take the most pieces that you can",
                       "you must capture with a king", "you must take the most kings that you can",
                       "you must take a king as soon as you can"});
    }
    return events;
}

}  // namespace

TEST_CASE("random games agree with the model") {
    const Rules rules = GENERATE(Rules::English, Rules::Italian, Rules::Dama);
    Events seen;
    for (const unsigned seed : seeds) play_random_game(rules, seed, seen);
    CHECK(seen == events_to_meet(rules));
}

TEST_CASE("undo restores the position, and the counts that lead to a draw") {
    const auto [seed, ending] =
        GENERATE(std::pair(38U, Result::DrawByRepetition), std::pair(690U, Result::DrawByFortyMoves));
    std::mt19937 random(seed);
    Model model(Rules::English);
    Game game({});
    std::vector<std::string> played;
    while (!game.has_ended()) {
        if (played.size() % 3 == 2) {
            game.type("undo");
            game.type("undo");
            Model earlier = model;
            earlier.undo();
            earlier.undo();
            require_same_position(game, earlier);
            game.type(played[played.size() - 2]);
            game.type(played.back());
        }
        played.push_back(pick(model.moves(), random).text());
        REQUIRE(model.play(played.back()));
        game.type(played.back());
        require_same_position(game, model);
    }
    CHECK(model.result() == ending);
}

TEST_CASE("under its rules, the game takes and refuses the same lines as ARCHxx.s") {
    const unsigned seed = GENERATE(2U, 3U, 4U, 5U, 7U, 10U);
    std::mt19937 random(seed);
    Model model(Rules::Dama);
    Game game({.rules = Rules::Dama});
    std::string input;
    std::string outcomes = game.picture();  // Each board, and a "!" for each refusal.
    while (!game.has_ended()) {
        std::string line = pick(model.moves(), random).text();
        if (random() % 3 == 0) {
            char& mistyped = line[random() % line.size()];
            mistyped = static_cast<char>(mistyped + (random() % 2 == 0 ? 2 : -2));
        }
        const bool legal = model.play(line);
        input += line + '\n';
        game.type(line);
        REQUIRE(game.line_after("Invalid move: ").has_value() == !legal);
        outcomes += legal ? game.picture() : "!";
    }

    std::istringstream printed(run_damips({"run", source_path("asm/ARCHxx.s")}, input).out);
    std::string original;
    for (std::string line; std::getline(printed, line);) {
        if (line.starts_with("Mossa ")) line.erase(0, line.find(": ") + 2);
        if (line.starts_with("Mossa non valida")) {
            original += '!';
        } else if (!line.empty() && !line.starts_with("Vince")) {
            original += line + '\n';
        }
    }
    CHECK(outcomes == original);
}

}  // namespace damips::checkers
