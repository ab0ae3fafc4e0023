#include "tools/grader/transcript/notation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "emulator/text/text.hpp"

namespace damips::notation {
namespace {

// Each byte that has a one-letter escape, and that letter.
constexpr std::string_view escaped_bytes{"\n\r\t\0\\\"", 6};
constexpr std::string_view escape_letters = "nrt0\\\"";

// Controls, spaces that pass for the plain one, and marks that have no width or reorder a line.
bool is_hidden(char32_t code) {
    return code < 0x20 || (code >= 0x7f && code <= 0xa0) || code == 0xad || code == 0x61c ||
           (code >= 0x2000 && code <= 0x200f) || (code >= 0x2028 && code <= 0x202f) ||
           (code >= 0x205f && code <= 0x206f) || code == 0x3000 || code == 0xfeff;
}

// escape = "\" ( "n" | "r" | "t" | "0" | "\" | '"' | "x" hex hex )
// Returns its size, or 0 if it is not one.
std::size_t read_escape(std::string_view text, std::string& bytes) {
    if (text.size() < 2) return 0;
    if (const std::size_t index = escape_letters.find(text[1]); index != std::string_view::npos) {
        bytes += escaped_bytes[index];
        return 2;
    }
    if (text[1] != 'x' || text.size() < 4) return 0;
    unsigned char byte = 0;
    if (std::from_chars(text.data() + 2, text.data() + 4, byte, 16).ptr != text.data() + 4) return 0;
    bytes += static_cast<char>(byte);
    return 4;
}

}  // namespace

std::size_t visible_size(std::string_view text) {
    const Character character = first_character(text);
    return character.valid && !is_hidden(character.code) ? character.size : 0;
}

std::string escape(std::string_view bytes) {
    std::string text;
    while (!bytes.empty()) {
        const std::size_t size = visible_size(bytes);
        if (const std::size_t index = escaped_bytes.find(bytes[0]); index != std::string_view::npos) {
            text += {'\\', escape_letters[index]};
        } else if (size == 0) {
            text += fmt::format("\\x{:02x}", static_cast<unsigned char>(bytes[0]));
        } else {
            text += bytes.substr(0, size);
        }
        bytes.remove_prefix(std::max<std::size_t>(size, 1));
    }
    return text;
}

std::string quote(std::string_view bytes) { return '"' + escape(bytes) + '"'; }

Unquoted unquote(std::string_view text, std::size_t start) {
    std::string bytes;
    for (std::size_t at = start + 1; at < text.size();) {
        if (text[at] == '"') return {.bytes = std::move(bytes), .end = at + 1};
        if (text[at] != '\\') {
            bytes += text[at++];
            continue;
        }
        const std::size_t size = read_escape(text.substr(at), bytes);
        if (size == 0) return {.end = at, .problem = R"(unknown escape; use \n, \r, \t, \0, \\, \" or \xNN)"};
        at += size;
    }
    return {.end = start, .problem = "this string has no closing quote"};
}

std::string_view trim_end(std::string_view text) { return text.substr(0, text.find_last_not_of(blanks) + 1); }

std::string_view take_line(std::string_view& text) {
    const std::size_t newline = text.find('\n');
    const std::string_view line = newline == std::string_view::npos ? text : text.substr(0, newline + 1);
    text.remove_prefix(line.size());
    return line;
}

}  // namespace damips::notation
