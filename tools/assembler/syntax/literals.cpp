#include "tools/assembler/syntax/literals.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>

#include "emulator/text/text.hpp"

namespace damips::assembler {
namespace {

constexpr unsigned not_a_digit = 99;

unsigned digit_value(char c) {
    if (c >= '0' && c <= '9') return c - '0';
    if (c >= 'a' && c <= 'f') return c - 'a' + 10;
    if (c >= 'A' && c <= 'F') return c - 'A' + 10;
    return not_a_digit;
}

std::optional<Integer> parse_digits(std::string_view digits, unsigned base) {
    if (digits.empty()) return std::nullopt;
    Integer result;
    for (const char c : digits) {
        if (digit_value(c) >= base) return std::nullopt;
        const std::uint64_t wide = std::uint64_t{result.value} * base + digit_value(c);
        result.value = static_cast<Word>(wide);
        result.wrapped |= wide != result.value;
    }
    return result;
}

// What follows a backslash: the byte that it stands for, and how many characters it takes.
struct Escape {
    char byte;
    std::size_t length;
};

std::optional<Escape> letter_escape(std::string_view text, std::string_view known) {
    constexpr std::string_view letters = "ntrbfav\\\"'0";
    constexpr std::string_view bytes("\n\t\r\b\f\a\v\\\"'\0", letters.size());
    if (text.empty() || known.find(text[0]) == std::string_view::npos) return std::nullopt;
    return Escape{bytes[letters.find(text[0])], 1};
}

// The longest run of `least` to `most` digits after `skip` characters.
std::optional<Escape> digit_escape(std::string_view text, std::size_t skip, unsigned base, std::size_t least,
                                   std::size_t most) {
    for (std::size_t count = std::min(most, text.size() - skip); count >= least; --count) {
        const auto number = parse_digits(text.substr(skip, count), base);
        if (number && number->value <= 0xff) return Escape{static_cast<char>(number->value), skip + count};
    }
    return std::nullopt;
}

std::optional<Escape> c_escape(std::string_view text) {
    if (text.starts_with('x') || text.starts_with('X')) return digit_escape(text, 1, 16, 1, 2);
    if (const auto octal = digit_escape(text, 0, 8, 1, 3)) return octal;
    return letter_escape(text, "ntrbfav\\\"'");
}

std::optional<Escape> spim_escape(std::string_view text) {
    if (text.starts_with('X')) return digit_escape(text, 1, 16, 2, 2);
    if (const auto octal = digit_escape(text, 0, 8, 3, 3)) return octal;
    // SPIM has no escape for a backslash, so it never sees the end of "a\\". There the meaning is plain.
    return letter_escape(text, text == "\\" ? "\\" : "nt\"0");
}

std::optional<Escape> string_escape(std::string_view text, Dialect dialect) {
    if (dialect == Dialect::Spim) return spim_escape(text);
    return dialect == Dialect::Mars ? letter_escape(text, "ntrbf\\\"'0") : c_escape(text);
}

}  // namespace

std::string_view without_quotes(std::string_view text) {
    const std::size_t closing = text.ends_with(curly_closing_quote) ? curly_closing_quote.size() : 1;
    return text.substr(1, text.size() - 1 - closing);
}

std::optional<Integer> parse_integer(std::string_view text, Dialect dialect) {
    if (text.size() > 1 && text[0] == '0') {
        if (text[1] == 'x' || text[1] == 'X') return parse_digits(text.substr(2), 16);
        if (text[1] == 'b' || text[1] == 'B') return parse_digits(text.substr(2), 2);
        if (const auto octal = parse_digits(text, 8); octal && dialect != Dialect::Spim) return octal;
    }
    return parse_digits(text, 10);
}

std::optional<double> parse_float(std::string_view text) {
    const std::string terminated(text);
    char* end = nullptr;
    const double value = std::strtod(terminated.c_str(), &end);
    const std::string_view suffix = end;
    const bool java_suffix = suffix == "f" || suffix == "F" || suffix == "d" || suffix == "D";
    if (end == terminated.c_str() || !(suffix.empty() || java_suffix)) return std::nullopt;
    return value;
}

std::optional<Word> parse_character(std::string_view text) {
    text = without_quotes(text);
    if (text.empty()) return std::nullopt;
    if (text.size() > 1 && text[0] == '\\') {
        const auto escape = c_escape(text.substr(1));
        if (!escape || escape->length + 1 != text.size()) return std::nullopt;
        return static_cast<unsigned char>(escape->byte);
    }
    const Character character = first_character(text);
    if (character.size != text.size()) return std::nullopt;
    return character.code;
}

bool ends_in_half_a_character(std::string_view text) {
    std::size_t start = text.size();
    while (start > 0 && static_cast<unsigned char>(text[start - 1]) >= 0x80) --start;
    text.remove_prefix(start);
    if (text.size() % 2 == 0) return false;
    while (!text.empty() && first_character(text).valid) text.remove_prefix(first_character(text).size);
    return !text.empty();
}

std::string parse_string(std::string_view text, Dialect dialect) {
    text = without_quotes(text);
    std::string bytes;
    for (std::size_t at = 0; at < text.size(); ++at) {
        // A GBK character that ends in a backslash, and then an escape.
        if (text[at] != '\\' || (text.substr(at, 3) == R"(\\n)" && ends_in_half_a_character(text.substr(0, at)))) {
            bytes += text[at];
        } else if (const auto escape = string_escape(text.substr(at + 1), dialect)) {
            bytes += escape->byte;
            at += escape->length;
        } else if (dialect == Dialect::Spim || (at > 0 && static_cast<unsigned char>(text[at - 1]) >= 0x80)) {
            // After a byte that is not ASCII, it may be the second half of a GBK character.
            bytes += '\\';
        }
    }
    return bytes;
}

Word single_bits(double value) {
    const auto single = static_cast<float>(value);
    Word bits = 0;
    std::memcpy(&bits, &single, sizeof bits);
    return bits;
}

std::uint64_t double_bits(double value) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    return bits;
}

}  // namespace damips::assembler
