// Small tools for text that came from users, in whatever encoding, and for the words of messages.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

namespace damips {

// These know only ASCII, so that no locale changes their answers.
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr char to_lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr bool is_letter(char c) { return to_lower(c) >= 'a' && to_lower(c) <= 'z'; }

std::string lower_case(std::string_view text);
// The same with no copy where there is no capital: `text` itself, or else a view of `buffer`.
std::string_view lower_case(std::string_view text, std::string& buffer);

// Without the bytes of `blanks` at either end.
std::string_view trim(std::string_view text, std::string_view blanks);

// Text that is nothing but digits, with no sign or prefix. Nullopt for any other, and for a number above `most`.
std::optional<std::uint64_t> parse_unsigned(std::string_view digits, int base = 10,
                                            std::uint64_t most = std::numeric_limits<std::uint64_t>::max());

struct Character {
    char32_t code;     // The byte's own value when it is not valid.
    std::size_t size;  // In bytes.
    bool valid;
};

// The UTF-8 character that a non-empty text begins with; a stray byte counts as one invalid character.
Character first_character(std::string_view text);
std::size_t count_characters(std::string_view text);
void append_utf8(std::string& text, char32_t code);
// How many bytes at the end are the start of a character whose rest is still to come.
std::size_t unfinished_bytes(std::string_view text);

// Valid UTF-8 that a terminal shows and does not obey: controls and stray bytes become \x1b and the like.
// Tabs are kept; newlines are not.
std::string printable(std::string_view text);

// For a name inside a message: printable, clipped when long, and in backticks.
std::string quoted_name(std::string_view text);

// Such as "1 line" or "2 lines".
std::string counted(std::uint64_t count, std::string_view noun);

// In the largest unit that is exact, such as "64 MB", "4 KB" or "1000 bytes".
std::string describe_size(std::uint64_t bytes);

// "did you mean `x`?", or nothing for an empty suggestion.
std::string did_you_mean(std::string_view suggestion);

// Finds what a misspelt word was meant to be: offer every candidate, then ask for the best.
class Speller {
public:
    explicit Speller(std::string_view typed);
    void offer(std::string_view candidate);

    // Empty when no candidate is close.
    [[nodiscard]] const std::string& best() const { return best_; }

private:
    std::string typed_;
    std::string best_;
    std::size_t best_cost_;
};

}  // namespace damips
