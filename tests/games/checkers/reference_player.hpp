// An opponent that shares nothing with the assembly game: plain alpha-beta search on the model.

#pragma once

#include "tests/games/checkers/model.hpp"

namespace damips::checkers {

// Looks `depth` plies ahead, and then plays out any captures. The game must not be over.
Move reference_move(const Model& game, int depth);

}  // namespace damips::checkers
