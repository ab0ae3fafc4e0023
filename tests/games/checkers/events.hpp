// The notable things that a game meets, by the model. Agreement says nothing of a rule that no game met.

#pragma once

#include <map>
#include <string>

#include "tests/games/checkers/model.hpp"

namespace damips::checkers {

// For each move that the pieces could make but the rules forbid, the reason that text mode must give.
std::map<std::string, std::string> forbidden_moves(const Position& position, Rules rules);

// What is notable about playing `move`, such as "crowning".
std::vector<std::string> events_of(const Move& move);

std::string name_of(Result result);

}  // namespace damips::checkers
