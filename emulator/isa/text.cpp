#include "emulator/isa/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace damips {
namespace {

// Controls, and the marks that reorder or break a line.
bool is_obeyed(char32_t code) {
    return (code < 0x20 && code != '\t') || (code >= 0x7f && code < 0xa0) || (code >= 0x2028 && code <= 0x202e) ||
           (code >= 0x2066 && code <= 0x2069);
}

char fold_case(char letter) { return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter; }

constexpr std::size_t longest_spelt_word = 63;

// Swapping neighbours is the likeliest slip, so it is the cheapest. Case is free.
constexpr std::size_t swap_cost = 2;
constexpr std::size_t edit_cost = 3;

std::size_t spelling_cost(std::string_view a, std::string_view b) {
    std::array<std::array<std::size_t, longest_spelt_word + 1>, 3> rows{};
    for (std::size_t j = 0; j <= b.size(); ++j) rows[0][j] = j * edit_cost;
    const auto same = [&](std::size_t i, std::size_t j) { return fold_case(a[i - 1]) == fold_case(b[j - 1]); };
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

Character first_character(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text[0]);
    if (lead < 0x80) return {lead, 1, true};
    const Character stray{lead, 1, false};
    const std::size_t size = 2 + (lead >= 0xe0 ? 1 : 0) + (lead >= 0xf0 ? 1 : 0);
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

Speller::Speller(std::string_view typed) : typed_(typed), best_cost_((typed.size() > 4 ? 2 : 1) * edit_cost + 1) {}

void Speller::offer(std::string_view candidate) {
    const std::size_t longer = std::max(candidate.size(), typed_.size());
    const std::size_t shorter = std::min(candidate.size(), typed_.size());
    if (longer > longest_spelt_word || (longer - shorter) * edit_cost >= best_cost_ || candidate == typed_) return;
    const std::size_t cost = spelling_cost(typed_, candidate);
    const std::size_t previous = best_cost_;
    if (cost >= best_cost_ || cost >= longer * edit_cost) return;
    // People seldom get the first letter wrong, so such a guess yields to any other that is as close.
    best_cost_ = cost + (fold_case(candidate.front()) != fold_case(typed_.front()) ? 1 : 0);
    if (best_cost_ < previous || best_.empty()) best_ = candidate;
}

}  // namespace damips
