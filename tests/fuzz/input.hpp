// How a target takes its input apart, and makes its seeds and words.
#pragma once

#include <string_view>

#include "tests/fuzz/target.hpp"

namespace damips::fuzz {

// Stands between the files of an input that holds several.
inline const std::string next_file = "\n====\n";

// Never empty: an empty text is one empty part.
Strings split(std::string_view text, std::string_view separator);

// Removes the first byte, whose bits choose options. In '@', the low six are clear.
unsigned take_byte(std::string_view& input);

// What the files in a folder of the repository hold, each after `prefix`.
Strings seeds_from(std::string_view folder, std::string_view suffix, const std::string& prefix = {});

void append(Strings& strings, const Strings& more);

}  // namespace damips::fuzz
