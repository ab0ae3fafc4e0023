// Seeded random games on damips, compared with the model board by board.

#include "tests/games/dama/game.hpp"
#include "tests/games/dama/random_player.hpp"
#include "tests/support/catch.hpp"

namespace damips::dama {
namespace {

constexpr std::uint32_t games = 300;
constexpr std::size_t most_lines = 400;  // Kings can wander for ever, so such a game stops at the end of its input.

Events play_random_game(std::uint32_t seed) {
    Referee referee;
    RandomPlayer player(seed);
    std::string input;
    for (std::size_t lines = 0; lines < most_lines && !referee.is_over(); ++lines) {
        const std::string line = player.next_line(referee);
        referee.type(line);
        input += line + '\n';
    }
    CAPTURE(seed, input);
    require_same_replies(referee, play(input));
    return referee.events();
}

}  // namespace

TEST_CASE("random games agree with the model") {
    Events seen;
    for (std::uint32_t seed = 1; seed <= games; ++seed) {
        for (const auto& [event, count] : play_random_game(seed)) seen[event] += count;
    }

    // Agreement says nothing of a rule that no game met.
    const Events at_least{{"takes the last piece", 50},
                          {"wins by blocking", 1},
                          {"chain", 100},
                          {"chain turns", 100},
                          {"king moves", 1000},
                          {"king's chain", 20},
                          {"crowned", 300},
                          {"crowned by a chain", 20},
                          {"man takes king", 20},
                          {"declines a capture", 1000},
                          {"leaves a chain unfinished", 5},
                          {"refused", 3000},
                          {"refused after a good leg", 1000}};
    for (const std::string side : {"white ", "black "}) {
        for (const auto& minimum : at_least) {
            CAPTURE(side, minimum.first);
            CHECK(seen[side + minimum.first] >= minimum.second);
        }
    }
}

}  // namespace damips::dama
