// The numbers of positions after 1 to 8 moves, as published by Aart Bik (English) and Rein Halbersma (Italian).

#include "tests/games/checkers/game.hpp"
#include "tests/support/catch.hpp"

namespace damips::checkers {
namespace {

std::vector<std::uint64_t> published_counts(Rules rules) {
    if (rules == Rules::English) return {7, 49, 302, 1469, 7361, 36768, 179740, 845931};
    return {7, 49, 302, 1469, 7361, 36473, 177532, 828783};
}

}  // namespace

TEST_CASE("the model gives the published counts") {
    const Rules rules = GENERATE(Rules::English, Rules::Italian);
    int depth = 0;
    for (const std::uint64_t count : published_counts(rules)) {
        CHECK(perft(Position::opening(), rules, ++depth) == count);
    }
}

TEST_CASE("the game gives the published counts") {
    const Rules rules = GENERATE(Rules::English, Rules::Italian);
    Game game({.rules = rules});
    int depth = 0;
    for (const std::uint64_t count : published_counts(rules)) {
        game.type("perft " + std::to_string(++depth));
        CHECK(game.line_after("Positions: ") == std::to_string(count));
    }
}

}  // namespace damips::checkers
