// Applies the settings to a text, so that what is left can be compared byte for byte; and finds its numbers.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/grader/transcript/pattern.hpp"
#include "tools/grader/transcript/settings.hpp"

namespace damips::matching {

constexpr bool is_space(char byte) { return byte == ' ' || byte == '\t' || byte == '\r'; }
constexpr bool is_white(char byte) { return is_space(byte) || byte == '\n'; }

// For each byte of a derived text, its offset in the original.
using Origins = std::vector<std::uint32_t>;

// Replaces `tidied`, and `origins` if given. Lines that `skip` matches are dropped.
void tidy(std::string_view text, const MatchSettings& settings, const Pattern* skip, std::string& tidied,
          Origins* origins = nullptr);

struct Number {
    double value;
    std::size_t size;
};

// The decimal number that starts here, unless this is the middle of a word or of another number.
std::optional<Number> number_at(std::string_view text, std::size_t at);

}  // namespace damips::matching
