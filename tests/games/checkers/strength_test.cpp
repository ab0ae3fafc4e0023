// Matches between the levels, and against an independent search. The model referees.

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "tests/games/checkers/game.hpp"
#include "tests/games/checkers/reference_player.hpp"
#include "tests/support/catch.hpp"

namespace damips::checkers {
namespace {

// Given the game and the opponent's last move, if any, a player gives its own.
using Player = std::function<std::string(const Model&, const std::string&)>;
using Entrant = std::function<Player(Rules, Side, unsigned seed)>;

// docs/checkers-engine.md turns this into a time.
constexpr std::uint64_t most_steps_for_a_move = 150'000'000;

Entrant computer(int level) {
    return [level](Rules rules, Side side, unsigned seed) -> Player {
        const auto game =
            std::make_shared<Game>(GameOptions{.rules = rules, .level = level, .person = opponent(side), .seed = seed});
        return [game](const Model& /*model*/, const std::string& last) {
            if (!last.empty()) game->type(last);
            REQUIRE(game->steps() <= most_steps_for_a_move);
            return game->line_after("Computer plays ").value_or("nothing");
        };
    };
}

Entrant reference(int depth) {
    return [depth](Rules /*rules*/, Side /*side*/, unsigned /*seed*/) -> Player {
        return [depth](const Model& model, const std::string& /*last*/) { return reference_move(model, depth).text(); };
    };
}

struct Score {
    int wins = 0;
    int losses = 0;
};

// The first entrant's score. It takes White in every other game, and pairs of games take the sets of rules in turn.
Score play_match(const Entrant& first, const Entrant& second, unsigned games, unsigned sets_of_rules) {
    Score score;
    for (unsigned number = 0; number < games; ++number) {
        const auto rules = static_cast<Rules>(number / 2 % sets_of_rules);
        const Side side = number % 2 == 0 ? Side::White : Side::Black;
        const Player ours = first(rules, side, 2 * number);
        const Player theirs = second(rules, opponent(side), 2 * number + 1);
        Model model(rules);
        for (std::string move; model.result() == Result::Unfinished;) {
            move = (model.position().to_move == side ? ours : theirs)(model, move);
            REQUIRE(model.play(move));
        }
        if (model.result() != Result::WhiteWins && model.result() != Result::BlackWins) continue;
        ++((model.result() == Result::WhiteWins) == (side == Side::White) ? score.wins : score.losses);
    }
    return score;
}

TEST_CASE("strength: each level wins three quarters of its decided games against the one below") {
    const int level = GENERATE(2, 3, 4, 5);
    const Score score = play_match(computer(level), computer(level - 1), level == 5 ? 6 : 24, 3);
    CAPTURE(level, score.wins, score.losses);
    CHECK(score.wins > 0);
    CHECK(score.wins >= 3 * score.losses);
}

TEST_CASE("strength: level 5 does not lose a match to an alpha-beta search of depth 8") {
    const Score score = play_match(computer(5), reference(8), 4, 2);
    CAPTURE(score.wins, score.losses);
    CHECK(score.wins >= score.losses);
}

}  // namespace
}  // namespace damips::checkers
