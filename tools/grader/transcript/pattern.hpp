// A regular expression as a Glushkov automaton: a state for each character of the pattern, and a bit for each state.
// All states advance at once, so a byte of text costs a bounded amount.
#pragma once

#include <array>
#include <bit>
#include <memory>
#include <string>

#include "tools/grader/transcript/positions.hpp"

#include "emulator/text/diagnostic.hpp"

namespace damips::matching {

class States {
public:
    static constexpr std::size_t capacity = 256;

    void set(std::size_t state) { words_[state / 64] |= std::uint64_t{1} << state % 64; }
    [[nodiscard]] bool any() const { return (words_[0] | words_[1] | words_[2] | words_[3]) != 0; }

    States& operator|=(const States& other) {
        for (std::size_t i = 0; i < words_.size(); ++i) words_[i] |= other.words_[i];
        return *this;
    }

    States operator&(States other) const {
        for (std::size_t i = 0; i < words_.size(); ++i) other.words_[i] &= words_[i];
        return other;
    }

    template <class Visit>
    void for_each(Visit visit) const {
        for (std::size_t i = 0; i < words_.size(); ++i) {
            for (std::uint64_t word = words_[i]; word != 0; word &= word - 1) {
                visit(i * 64 + static_cast<std::size_t>(std::countr_zero(word)));
            }
        }
    }

private:
    std::array<std::uint64_t, capacity / 64> words_{};
};

// The states at one end of a match. The anchored ones count only at that end of a line.
struct Edge {
    States free;
    States anchored;

    [[nodiscard]] States states(bool at_line_edge) const {
        States all = free;
        if (at_line_edge) all |= anchored;
        return all;
    }
};

struct Pattern {
    std::array<States, 256> taking{};  // By byte.
    std::array<bool, 256> starts_with{};
    std::vector<States> after;  // By state.
    std::vector<States> before;
    Edge first;
    Edge last;
    std::array<std::array<bool, 2>, 2> takes_nothing{};  // By whether the place starts a line, and ends one.

    [[nodiscard]] bool can_be_empty() const { return takes_nothing[1][1]; }
    [[nodiscard]] bool matches_whole(std::string_view line) const;

    // Adds the ends of all matches that begin in `starts`.
    void find_ends(std::string_view text, const Positions& starts, Positions& ends) const;

    // Of the matches that begin in `starts` and stop at `end`. There must be one.
    [[nodiscard]] std::size_t earliest_start(std::string_view text, const Positions& starts, std::size_t end) const;
};

struct ParsedPattern {
    std::shared_ptr<const Pattern> pattern;  // Null if there is a problem.
    Message problem;
    std::size_t offset = 0;  // Of the problem.
};

// With `fold_case` the pattern is for a text in lower case.
ParsedPattern parse_pattern(std::string_view source, bool fold_case = false);

// The size of the /pattern/ that a text begins with, slashes included; 0 if it is not closed.
std::size_t slashed_size(std::string_view text);

}  // namespace damips::matching
