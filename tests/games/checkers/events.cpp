#include "tests/games/checkers/events.hpp"

#include <algorithm>

namespace damips::checkers {
namespace {

std::string reason_against(const Move& move, const std::vector<Move>& legal) {
    if (move.captures == 0) return "you must capture; type moves to see how";
    const auto goes_on = [&](const Move& other) { return other.text().starts_with(move.text()); };
    if (std::any_of(legal.begin(), legal.end(), goes_on)) return "the piece can jump again, so it must";

    constexpr std::array priorities{"you must take the most pieces that you can", "you must capture with a king",
                                    "you must take the most kings that you can",
                                    "you must take a king as soon as you can"};
    const ItalianRank rank = italian_rank(move);
    const ItalianRank best = italian_rank(legal.front());
    return priorities.at(std::mismatch(rank.begin(), rank.end(), best.begin()).first - rank.begin());
}

}  // namespace

std::map<std::string, std::string> forbidden_moves(const Position& position, Rules rules) {
    const std::vector<Move> legal = position.legal_moves(rules);
    std::map<std::string, std::string> reasons;
    for (const Move& move : position.possible_moves(Rules::Dama)) {
        const auto same = [&](const Move& other) { return other.path == move.path && other.captures == move.captures; };
        if (std::any_of(legal.begin(), legal.end(), same)) continue;
        const bool man_takes_king = rules == Rules::Italian && !move.by_king && move.kings_taken() > 0;
        reasons[move.text()] = man_takes_king ? "a man cannot take a king" : reason_against(move, legal);
    }
    return reasons;
}

std::vector<std::string> events_of(const Move& move) {
    std::vector<std::string> events;
    if (move.crowns) events.emplace_back(move.captures > 0 ? "crowning by a capture" : "crowning");
    if (move.captures > 1) events.emplace_back(move.by_king ? "king's chain" : "man's chain");
    if (!move.by_king && move.kings_taken() > 0) events.emplace_back("man takes king");
    if (!move.finished) events.emplace_back("unfinished chain");
    if (move.path[0] == move.path[move.legs()]) events.emplace_back("full circle");
    return events;
}

std::string name_of(Result result) {
    constexpr std::array names{"unfinished", "White wins", "Black wins", "repetition", "forty moves"};
    return names.at(static_cast<std::size_t>(result));
}

}  // namespace damips::checkers
