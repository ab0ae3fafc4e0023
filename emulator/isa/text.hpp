// Small tools for text that came from users, in whatever encoding.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace damips {

struct Character {
    char32_t code;     // The byte's own value when it is not valid.
    std::size_t size;  // In bytes.
    bool valid;
};

// The UTF-8 character that a non-empty text begins with; a stray byte counts as one invalid character.
Character first_character(std::string_view text);
std::size_t count_characters(std::string_view text);
void append_utf8(std::string& text, char32_t code);

// Valid UTF-8 that a terminal shows and does not obey: controls and stray bytes become \x1b and the like.
// Tabs are kept; newlines are not.
std::string printable(std::string_view text);

// For a name inside a message: printable, clipped when long, and in backticks.
std::string quoted_name(std::string_view text);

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
