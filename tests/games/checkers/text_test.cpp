// Text mode against the computer, its golden transcripts, and the command that starts it.

#include <set>

#include "tests/games/checkers/game.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/process.hpp"

namespace damips::checkers {
namespace {

void follow_computer(const Game& game, Model& model) {
    if (const auto move = game.line_after("Computer plays ")) REQUIRE(model.play(*move));
    REQUIRE(game.picture() == model.position().picture());
}

void play_hint(Game& game, Model& model) {
    game.type("hint");
    const std::string hint = game.line_after("Hint: ").value_or("");
    REQUIRE(model.play(hint));
    game.type(hint);
    follow_computer(game, model);
}

ProcessResult play(std::vector<std::string> options, std::string_view input) {
    options.insert(options.begin(), {"play", "checkers", "--text"});
    ProcessResult result = run_damips(options, input);
    REQUIRE(result.err.empty());
    REQUIRE(result.status == 0);
    return result;
}

}  // namespace

TEST_CASE("a whole game against the computer is legal, and gives the checks nothing to say") {
    const auto [rules, person] = GENERATE(std::pair(Rules::English, Side::White),
                                          std::pair(Rules::Italian, Side::Black), std::pair(Rules::Dama, Side::White));
    Game game({.rules = rules, .level = 1, .person = person, .checked = true});
    Model model(rules);
    follow_computer(game, model);
    play_hint(game, model);
    for (const char* line : {"help", "rules", "history", "board", "perft 3", "perft", "", "A1A1", "B3D5F7"})
        game.type(line);
    while (!game.has_ended()) {
        const Move move = model.moves().back();
        model.play(move);
        game.type(move.text());
        follow_computer(game, model);
    }
    CHECK(model.result() != Result::Unfinished);
}

TEST_CASE("undo takes back the computer's reply too, as far as the person's first turn") {
    const Side person = GENERATE(Side::White, Side::Black);
    Game game({.level = 1, .person = person});
    Model model(Rules::English);
    follow_computer(game, model);
    for (int turn = 0; turn < 3; ++turn) play_hint(game, model);
    for (int turn = 0; turn < 3; ++turn) {
        game.type("undo");
        model.undo();
        model.undo();
        CHECK(game.picture() == model.position().picture());
        CHECK(game.legal_moves() == texts_of(model.moves()));
    }
    game.type("undo");
    CHECK(game.line_after("There is no move to take back"));
}

TEST_CASE("a seed fixes the computer's game, and seeds vary its opening") {
    std::set<std::string> openings;
    for (unsigned seed = 0; seed < 10; ++seed) {
        const GameOptions options{.level = 2, .person = Side::Black, .seed = seed};
        const std::string opening = Game(options).reply();
        CHECK(Game(options).reply() == opening);
        openings.insert(opening);
    }
    CHECK(openings.size() >= 3);
}

TEST_CASE("the game passes each golden transcript") {
    for (const std::string& path : files_in(source_path("tests/games/checkers/transcripts"), ".transcript")) {
        std::vector<std::string> arguments = source_paths();
        arguments.insert(arguments.begin(), "test");
        arguments.push_back(path);
        const ProcessResult result = run_damips(arguments);
        CAPTURE(path, result.out, result.err);
        CHECK(result.status == 0);
    }
}

TEST_CASE("damips play hands its options to the game") {
    CHECK(play({"--level", "0"}, "perft 6\n").out.find("\nPositions: 36768\n") != std::string::npos);
    CHECK(play({"--rules=italian", "--level=0"}, "perft 6\n").out.find("\nPositions: 36473\n") != std::string::npos);
    CHECK(play({"--language", "italian", "--level", "0"}, "").out.ends_with("Mossa bianco: "));
    CHECK(play({"--level", "2", "--side", "black", "--seed", "7"}, "").out ==
          Game({.level = 2, .person = Side::Black, .seed = 7}).reply());
    CHECK(play({"--level", "1"}, "B3A4\n").out == play({"--level", "1"}, "B3A4\n").out);
}

TEST_CASE("the source refuses a wrong argument") {
    using Words = std::vector<std::string>;
    const Words wrong = GENERATE(Words{"--level"}, Words{"--level", "6"}, Words{"--rules", "english italian"},
                                 Words{"--seed", "2147483648"}, Words{"--seed", ""}, Words{"--speed", "1"});
    Words arguments = source_paths();
    arguments.insert(arguments.begin(), "run");
    arguments.emplace_back("--");
    arguments.insert(arguments.end(), wrong.begin(), wrong.end());
    const ProcessResult result = run_damips(arguments);
    CHECK(result.status == 64);
    CHECK(result.out.empty());
    CHECK(result.err.starts_with("Checkers takes these arguments"));
}

}  // namespace damips::checkers
