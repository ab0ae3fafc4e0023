#include "emulator/text/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

namespace damips {
namespace {

// Controls, and the marks that reorder or break a line.
bool is_obeyed(char32_t code) {
    return (code < 0x20 && code != '\t') || (code >= 0x7f && code < 0xa0) || (code >= 0x2028 && code <= 0x202e) ||
           (code >= 0x2066 && code <= 0x2069);
}

std::size_t size_from_lead(unsigned char lead) { return 2 + (lead >= 0xe0 ? 1 : 0) + (lead >= 0xf0 ? 1 : 0); }

constexpr std::size_t longest_spelt_word = 63;

// Swapping neighbours is the likeliest slip, so it is the cheapest. Case is free.
constexpr std::size_t swap_cost = 2;
constexpr std::size_t edit_cost = 3;

std::size_t spelling_cost(std::string_view a, std::string_view b) {
    std::array<std::array<std::size_t, longest_spelt_word + 1>, 3> rows{};
    for (std::size_t j = 0; j <= b.size(); ++j) rows[0][j] = j * edit_cost;
    const auto same = [&](std::size_t i, std::size_t j) { return to_lower(a[i - 1]) == to_lower(b[j - 1]); };
    for (std::size_t i = 1; i <= a.size(); ++i) {
        auto& row = rows[i % 3];
        const auto& above = rows[(i + 2) % 3];
        row[0] = i * edit_cost;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min(std::min(above[j], row[j - 1]) + edit_cost, above[j - 1] + (same(i, j) ? 0 : edit_cost));
            if (i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j)) {
                row[j] = std::min(row[j], rows[(i + 1) % 3][j - 2] + swap_cost);
            }
        }
    }
    return rows[a.size() % 3][b.size()];
}

}  // namespace

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) c = to_lower(c);
    return lower;
}

std::string_view lower_case(std::string_view text, std::string& buffer) {
    if (std::all_of(text.begin(), text.end(), [](char c) { return to_lower(c) == c; })) return text;
    return buffer = lower_case(text);
}

std::string_view trim(std::string_view text, std::string_view blanks) {
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::optional<std::uint64_t> parse_unsigned(std::string_view digits, int base, std::uint64_t most) {
    std::uint64_t value = 0;
    const char* last = digits.data() + digits.size();
    const auto [end, error] = std::from_chars(digits.data(), last, value, base);
    return error == std::errc() && end == last && value <= most ? std::optional(value) : std::nullopt;
}

Character first_character(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text[0]);
    if (lead < 0x80) return {lead, 1, true};
    const Character stray{lead, 1, false};
    const std::size_t size = size_from_lead(lead);
    if (lead < 0xc2 || lead > 0xf4 || text.size() < size) return stray;
    char32_t code = lead & (0x7fU >> size);
    for (std::size_t i = 1; i < size; ++i) {
        if ((text[i] & 0xc0) != 0x80) return stray;
        code = code << 6 | static_cast<char32_t>(text[i] & 0x3f);
    }
    const bool overlong = (size == 3 && code < 0x800) || (size == 4 && code < 0x10000);
    if (overlong || code > 0x10ffff || (code >= 0xd800 && code < 0xe000)) return stray;
    return {code, size, true};
}

std::size_t count_characters(std::string_view text) {
    std::size_t count = 0;
    for (; !text.empty(); ++count) text.remove_prefix(first_character(text).size);
    return count;
}

void append_utf8(std::string& text, char32_t code) {
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    const int tail = 1 + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
    text += static_cast<char>(0xff80U >> tail | code >> (6 * tail));
    for (int i = tail - 1; i >= 0; --i) text += static_cast<char>(0x80 | (code >> (6 * i) & 0x3f));
}

std::size_t unfinished_bytes(std::string_view text) {
    for (std::size_t size = 1; size <= std::min<std::size_t>(3, text.size()); ++size) {
        const auto byte = static_cast<unsigned char>(text[text.size() - size]);
        if (byte >= 0xc0) return size < size_from_lead(byte) ? size : 0;
        if (byte < 0x80) break;
    }
    return 0;
}

std::string printable(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        const Character character = first_character(text);
        if (character.valid && !is_obeyed(character.code)) {
            shown += text.substr(0, character.size);
        } else if (character.size == 1) {
            shown += fmt::format("\\x{:02x}", static_cast<unsigned>(character.code));
        } else {
            shown += fmt::format("\\u{:04x}", static_cast<unsigned>(character.code));
        }
        text.remove_prefix(character.size);
    }
    return shown;
}

std::string quoted_name(std::string_view text) {
    constexpr std::size_t longest = 60;
    std::size_t size = 0;
    while (size < text.size() && size < longest) size += first_character(text.substr(size)).size;
    return "`" + printable(text.substr(0, size)) + (size < text.size() ? "...`" : "`");
}

std::string counted(std::uint64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string describe_size(std::uint64_t bytes) {
    if (bytes == 0 || bytes % 1024 != 0) return counted(bytes, "byte");
    return bytes % (1U << 20) == 0 ? fmt::format("{} MB", bytes >> 20) : fmt::format("{} KB", bytes >> 10);
}

std::string did_you_mean(std::string_view suggestion) {
    return suggestion.empty() ? "" : "did you mean " + quoted_name(suggestion) + "?";
}

Speller::Speller(std::string_view typed) : typed_(typed), best_cost_((typed.size() > 4 ? 2 : 1) * edit_cost + 1) {}

void Speller::offer(std::string_view candidate) {
    const std::size_t longer = std::max(candidate.size(), typed_.size());
    const std::size_t shorter = std::min(candidate.size(), typed_.size());
    if (longer > longest_spelt_word || (longer - shorter) * edit_cost >= best_cost_ || candidate == typed_) return;
    const std::size_t cost = spelling_cost(typed_, candidate);
    const std::size_t previous = best_cost_;
    if (cost >= best_cost_ || cost >= longer * edit_cost) return;
    // People seldom get the first letter wrong, so such a guess yields to any other that is as close.
    best_cost_ = cost + (to_lower(candidate.front()) != to_lower(typed_.front()) ? 1 : 0);
    if (best_cost_ < previous || best_.empty()) best_ = candidate;
}

}  // namespace damips
