// Running asm/ARCHxx.s, and holding its output against the model's.

#pragma once

#include <string>
#include <string_view>

#include "tests/games/dama/referee.hpp"

namespace damips::dama {

std::string game_path();

// What the game prints on damips. The test fails unless it ends with status 0 and no diagnostic.
std::string play(std::string_view input);

// Fails the test at the first reply in `output` that is not the referee's.
void require_same_replies(const Referee& referee, std::string_view output);

}  // namespace damips::dama
