// All that damips knows of encodings, which comes to one rule. UTF-16 becomes UTF-8, and all other bytes are kept as
// they are, so a guest prints the bytes of its source. Where only Unicode will do, as in TOML or a browser, a byte that
// is no part of a UTF-8 character stands for its Windows-1252 letter.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace damips {

bool is_utf8(std::string_view bytes);
bool is_utf16(std::string_view bytes);

// For a stream, of which only the start has come. False if is_utf16 need not be asked of the whole.
bool may_be_utf16(std::string_view start);

// UTF-16 as UTF-8, with its byte-order mark if it has one. Any other bytes are unchanged.
std::string without_utf16(std::string bytes);

// The way back: `text` as UTF-16 if `original` is, in the same byte order. Otherwise `text` itself.
std::string encoded_like(std::string_view original, std::string_view text);

// How many bytes at the start are UTF-8 byte-order marks.
std::size_t size_of_marks(std::string_view bytes);

// Valid UTF-8, with one character for each that first_character finds in `bytes`.
std::string as_utf8(std::string_view bytes);

// For editing a file that is not UTF-8: to_windows_1252 gives back every byte that from_windows_1252 was given.
// A character that the code page lacks is in UTF-8 on both sides.
std::string from_windows_1252(std::string_view bytes);
std::string to_windows_1252(std::string_view text);

// The zip format's default for names.
std::string from_code_page_437(std::string_view bytes);

}  // namespace damips
