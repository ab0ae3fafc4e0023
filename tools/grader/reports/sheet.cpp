#include "tools/grader/reports/sheet.hpp"

#include <algorithm>
#include <cmath>

#include "emulator/text/encoding.hpp"

namespace damips::grading::reports {
namespace {

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\x1a";
    constexpr std::string_view hard_space = "\xc2\xa0";
    for (std::size_t size = 0; size != text.size();) {
        size = text.size();
        text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
        text = text.substr(0, text.find_last_not_of(blanks) + 1);
        if (text.starts_with(hard_space)) text.remove_prefix(hard_space.size());
        if (text.ends_with(hard_space)) text.remove_suffix(hard_space.size());
    }
    return text;
}

// cell = [ '"' { character | '""' } '"' ] { character }
Cell read_cell(std::string_view bytes, std::size_t begin, Sheet& sheet) {
    std::string text;
    std::size_t at = std::min(bytes.find_first_not_of(' ', begin), bytes.size());
    for (bool again = false; at < bytes.size() && bytes[at] == '"'; again = true) {
        const std::size_t close = bytes.find('"', at + 1);
        if (close == std::string_view::npos) {
            sheet.open_quote = begin;
            return {"", begin, bytes.size()};
        }
        if (again) text += '"';
        text += bytes.substr(at + 1, close - at - 1);
        at = close + 1;
    }
    const std::size_t end = std::min(bytes.find_first_of(std::string{sheet.separator, '\r', '\n'}, at), bytes.size());
    text += bytes.substr(at, end - at);
    return {std::string(trimmed(text)), begin, end};
}

}  // namespace

bool is_workbook(std::string_view bytes) {
    return bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xd0\xcf\x11\xe0");
}

Sheet parse_sheet(std::string_view bytes, char separator) {
    Sheet sheet{.separator = separator};
    Row row;
    for (std::size_t at = size_of_marks(bytes); at <= bytes.size(); ++at) {
        row.cells.push_back(read_cell(bytes, at, sheet));
        at = row.cells.back().end;
        if (at < bytes.size() && bytes[at] == separator) continue;
        const auto filled = [](const Cell& cell) { return !cell.text.empty(); };
        if (std::any_of(row.cells.begin(), row.cells.end(), filled)) sheet.rows.push_back(std::move(row));
        row = {};
    }
    return sheet;
}

std::optional<double> parse_number(std::string_view text) {
    constexpr std::size_t longest = 24;
    if (text.size() > longest || text.find_first_not_of("0123456789.,") != std::string_view::npos ||
        text.find_first_not_of(".,") == std::string_view::npos) {
        return std::nullopt;
    }
    double digits = 0;
    for (const char digit : text) {
        if (digit >= '0') digits = digits * 10 + (digit - '0');
    }
    const std::size_t point = text.find_last_of(".,");
    return point == std::string_view::npos ? digits : digits / std::pow(10, text.size() - point - 1);
}

}  // namespace damips::grading::reports
