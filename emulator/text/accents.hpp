// macOS stores the "ò" of a file's name as "o" and an accent, whereas keyboards type one character. These convert
// between the two forms for Latin, modern Greek, Cyrillic, kana and Korean. All other bytes are kept.
#pragma once

#include <string>
#include <string_view>

namespace damips {

std::string decomposed(std::string_view text);
std::string composed(std::string_view text);

}  // namespace damips
