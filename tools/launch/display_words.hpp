// The pieces of text that settings and scripts are made of.
#pragma once

#include <optional>
#include <string_view>

#include "emulator/isa/program.hpp"
#include "emulator/text/source.hpp"

namespace damips::display {

// Blanks are spaces, tabs and no-break spaces.
std::string_view trim(std::string_view text);

// Removes the first word from `text`, and trims the rest.
std::string_view take_word(std::string_view& text);

// Decimal, or hexadecimal after 0x.
std::optional<Word> parse_number(std::string_view text);

// `part` is a view into the text of that file.
Span span_of(std::string_view part, const Sources& sources, std::uint32_t file);

// Whether the user's sources hold this text, in any case. `part` is in lower case.
bool mentions(const Program& program, std::string_view part);

}  // namespace damips::display
