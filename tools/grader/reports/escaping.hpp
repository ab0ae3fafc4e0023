// Students' text on its way into each format. It comes out as valid UTF-8 that stays text.
#pragma once

#include <string>
#include <string_view>

namespace damips::grading::reports {

// printable(), but with its newlines, and without the two characters that XML also forbids.
std::string plain_lines(std::string_view text);

// With its quotes. A stray byte becomes U+FFFD. Having no "<", it can stand in an HTML script element.
std::string json_string(std::string_view text);

// For an element's content or an attribute's value.
std::string xml_text(std::string_view text);

// One line, quoted where needed, that no spreadsheet takes for a formula.
std::string csv_cell(std::string_view text);

template <typename Range, typename Show>
std::string joined(const Range& range, std::string_view separator, Show show) {
    std::string text;
    std::string_view before;
    for (const auto& element : range) {
        text += before;
        text += show(element);
        before = separator;
    }
    return text;
}

template <typename Range, typename Show>
std::string json_array(const Range& range, Show show) {
    return '[' + joined(range, ",", show) + ']';
}

}  // namespace damips::grading::reports
