#include "tests/games/dama/game.hpp"

#include <algorithm>

#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/process.hpp"

namespace damips::dama {

std::string game_path() { return source_path("asm/ARCHxx.s"); }

std::string play(std::string_view input) {
    const ProcessResult result = run_damips({"run", game_path()}, input);
    INFO(result.err);
    REQUIRE(result.status == 0);
    REQUIRE(result.err.empty());
    return result.out;
}

void require_same_replies(const Referee& referee, std::string_view output) {
    const std::vector<std::string>& expected = referee.replies();
    const std::vector<std::string> actual = replies_in(output);
    for (std::size_t lines_typed = 0; lines_typed < std::min(actual.size(), expected.size()); ++lines_typed) {
        CAPTURE(lines_typed);
        REQUIRE(actual[lines_typed] == expected[lines_typed]);
    }
    REQUIRE(actual.size() == expected.size());
}

}  // namespace damips::dama
