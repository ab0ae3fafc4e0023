// The values of numbers, characters and strings, on which the dialects disagree a little.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "emulator/isa/dialect.hpp"

namespace damips::assembler {

struct Integer {
    Word value = 0;
    bool wrapped = false;  // It needs more than 32 bits.
};

std::optional<Integer> parse_integer(std::string_view text, Dialect dialect);
std::optional<double> parse_float(std::string_view text);

// MARS takes it for the end of a string, if it is the last thing on the line.
constexpr std::string_view curly_closing_quote = "\xe2\x80\x9d";

// These take the token with its quotes.
std::string_view without_quotes(std::string_view text);
std::optional<Word> parse_character(std::string_view text);
std::string parse_string(std::string_view text, Dialect dialect);

Word single_bits(double value);
std::uint64_t double_bits(double value);

// Whether the byte after `text` would be the second half of a character in GBK, where it can be a backslash.
bool ends_in_half_a_character(std::string_view text);

}  // namespace damips::assembler
