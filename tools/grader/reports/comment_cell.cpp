#include "tools/grader/reports/comment_cell.hpp"

#include <fmt/core.h>

#include "emulator/text/text.hpp"

namespace damips::grading::reports {
namespace {

// Words and not markup, so that they are still there if an editor or an export has changed the tags.
constexpr std::string_view opening = "Marking report";
constexpr std::string_view closing = "End of the marking report.";
constexpr std::string_view open_tag = "<pre>";
constexpr std::string_view close_tag = "</pre>";

std::string html_line(std::string_view line) {
    std::string html;
    bool may_start_cell = false;  // A spreadsheet whose separator is ";" starts one there, in spite of our quotes.
    while (!line.empty()) {
        const Character character = first_character(line);
        const std::string_view special = may_start_cell ? "<>&\"'=+-@" : "<>&\"'";
        if (character.code > '~' || special.find(line[0]) != std::string_view::npos) {
            html += fmt::format("&#{};", static_cast<unsigned>(character.code));
        } else {
            html += line[0];
        }
        if (html.back() != ' ') may_start_cell = html.back() == ';';
        line.remove_prefix(character.size);
    }
    return html + "<br>";
}

std::string report_html(std::string_view feedback) {
    constexpr std::size_t longest = 30'000;  // Excel cuts a cell at 32,767 characters.
    std::string html;
    while (!feedback.empty()) {
        const std::string_view line = feedback.substr(0, feedback.find('\n'));
        feedback.remove_prefix(std::min(line.size() + 1, feedback.size()));
        const std::string next = html_line(line);
        if (html.size() + next.size() > longest) {
            html += "(The rest is in your feedback file.)<br>";
            break;
        }
        html += next;
    }
    return fmt::format("{}{}<br>{}<br>{}{}", open_tag, opening, html, closing, close_tag);
}

}  // namespace

std::string comment_cell(std::string_view old, std::string_view feedback) {
    std::string_view before = old;
    std::string_view after;
    const std::size_t begin = old.find(opening);
    if (const std::size_t end = old.rfind(closing); end != std::string_view::npos && begin < end) {
        before = old.substr(0, begin);
        after = old.substr(end + closing.size());
        if (before.ends_with(open_tag)) before.remove_suffix(open_tag.size());
        if (after.starts_with(close_tag)) after.remove_prefix(close_tag.size());
    }
    std::string cell = "\"";
    for (const char byte : fmt::format("{}{}{}", before, report_html(feedback), after)) {
        cell.append(byte == '"' ? 2 : 1, byte);
    }
    return cell + '"';
}

}  // namespace damips::grading::reports
