#include "tools/display/words.hpp"

#include <charconv>

namespace damips::display {
namespace {

constexpr std::string_view blanks[] = {" ", "\t", "\xc2\xa0"};

std::size_t leading_blank(std::string_view text) {
    for (const std::string_view blank : blanks) {
        if (text.starts_with(blank)) return blank.size();
    }
    return 0;
}

std::size_t trailing_blank(std::string_view text) {
    for (const std::string_view blank : blanks) {
        if (text.ends_with(blank)) return blank.size();
    }
    return 0;
}

}  // namespace

std::string_view trim(std::string_view text) {
    while (const std::size_t size = leading_blank(text)) text.remove_prefix(size);
    while (const std::size_t size = trailing_blank(text)) text.remove_suffix(size);
    return text;
}

std::string_view take_word(std::string_view& text) {
    text = trim(text);
    std::size_t end = 0;
    while (end < text.size() && leading_blank(text.substr(end)) == 0) ++end;
    const std::string_view word = text.substr(0, end);
    text = trim(text.substr(end));
    return word;
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    }
    return lower;
}

std::optional<Word> parse_number(std::string_view text) {
    const bool hexadecimal = text.starts_with("0x") || text.starts_with("0X");
    if (hexadecimal) text.remove_prefix(2);
    Word value = 0;
    const char* last = text.data() + text.size();
    const auto [end, error] = std::from_chars(text.data(), last, value, hexadecimal ? 16 : 10);
    return error == std::errc() && end == last ? std::optional(value) : std::nullopt;
}

Span span_of(std::string_view part, const Sources& sources, std::uint32_t file) {
    return {file, static_cast<std::uint32_t>(part.data() - sources[file].text().data()),
            static_cast<std::uint32_t>(part.size())};
}

}  // namespace damips::display
