// Applies the settings to a text, so that what is left can be compared byte for byte; and finds its numbers.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/grader/transcript/pattern.hpp"
#include "tools/grader/transcript/settings.hpp"
#include "tools/grader/transcript/tidy_rule.hpp"

namespace damips::matching {

constexpr bool is_space(char byte) { return byte == ' ' || byte == '\t' || byte == '\r'; }
constexpr bool is_white(char byte) { return is_space(byte) || byte == '\n'; }

// What only whole lines are given: the settings' tidy rules, and then the pattern of those to drop.
struct WholeLines {
    const Pattern* skip;
    TidiedLines& known;
};

// Replaces `tidied`, and `origins` if given. `whole` is null for a text that may begin or end within a line.
void tidy(std::string_view text, const MatchSettings& settings, const WholeLines* whole, std::string& tidied,
          Origins* origins = nullptr);

struct Number {
    double value;
    std::size_t size;
};

// The decimal number that starts here, unless this is the middle of a word or of another number.
std::optional<Number> number_at(std::string_view text, std::size_t at);

}  // namespace damips::matching
