#include "tools/launch/display_words.hpp"

#include <algorithm>

#include "emulator/text/text.hpp"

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

std::optional<Word> parse_number(std::string_view text) {
    const bool hexadecimal = text.starts_with("0x") || text.starts_with("0X");
    const auto value = parse_unsigned(text.substr(hexadecimal ? 2 : 0), hexadecimal ? 16 : 10, UINT32_MAX);
    return value ? std::optional(static_cast<Word>(*value)) : std::nullopt;
}

Span span_of(std::string_view part, const Sources& sources, std::uint32_t file) {
    return {file, static_cast<std::uint32_t>(part.data() - sources[file].text().data()),
            static_cast<std::uint32_t>(part.size())};
}

bool mentions(const Program& program, std::string_view part) {
    return std::any_of(program.sources.begin(), program.sources.end(), [&](const SourceFile& source) {
        return !source.built_in() && lower_case(source.text()).find(part) != std::string::npos;
    });
}

}  // namespace damips::display
