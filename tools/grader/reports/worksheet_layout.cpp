// Tries each separator, and each of the first rows as the header, until one site's layout fits.
#include "tools/grader/reports/worksheet_layout.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "emulator/text/text.hpp"
#include "tools/grader/reports/worksheet.hpp"
#include "tools/grader/reports/worksheet_table.hpp"

namespace damips::grading::reports {
namespace {

[[noreturn]] void refuse_open_quote(std::string_view before) {
    throw WorksheetError(fmt::format("the quote on line {} is never closed; export the sheet again",
                                     std::count(before.begin(), before.end(), '\n') + 1));
}

std::size_t filled_cells(const Row& row) {
    return static_cast<std::size_t>(
        std::count_if(row.cells.begin(), row.cells.end(), [](const Cell& cell) { return !cell.text.empty(); }));
}

// Why a table that fits neither site does not, if that can be told.
std::string_view known_cause(const Table& table) {
    if (!table.named({"username"}).empty() && !table.named({"lastname"}).empty()) {
        return "this looks like Blackboard's sheet, which is not filled in; grade without it, and grades.csv has the "
               "marks by user name";
    }
    if (table.body.empty()) {
        const bool moodle = !table.named({"identifier"}).empty();
        return moodle ? "this Moodle worksheet lists no students; clear the grading page's filters and export again"
                      : "";
    }
    const Columns assignments = table.columns_where(
        [&](std::size_t at) { return at > 2 && assignment_title(table.header[at]) != table.header[at]; });
    const Row& last = table.body.back();
    if (!assignments.empty() && (parse_number(last[1]) || parse_number(last[2]))) {
        return "this looks like a Canvas gradebook whose headers are translated or changed; Canvas imports it only "
               "with the columns Student, ID and Section, so give them those names";
    }
    return "";
}

}  // namespace

Layout find_layout(std::string_view bytes, std::string_view title, std::string_view column) {
    constexpr std::size_t most_title_rows = 10;
    if (is_workbook(bytes)) {
        throw WorksheetError("this is a workbook or an archive; give the CSV file that Moodle or Canvas exports");
    }
    std::string_view cause;
    std::size_t widest = 0;
    for (const char separator : {',', ';', '\t', '|'}) {
        const Sheet sheet = parse_sheet(bytes, separator);
        for (std::size_t top = 0; top < std::min(sheet.rows.size(), most_title_rows); ++top) {
            const Table table{sheet.rows[top], std::span<const Row>(sheet.rows).subspan(top + 1)};
            std::optional<Layout> layout = canvas_layout(table, separator, title, column);
            if (!layout) layout = moodle_layout(table, separator, column);
            if (top == 0) widest = std::max(widest, filled_cells(table.header));
            if (!layout && cause.empty()) cause = known_cause(table);
            if (!layout) continue;
            if (sheet.open_quote) refuse_open_quote(bytes.substr(0, *sheet.open_quote));
            return std::move(*layout);
        }
    }
    if (!cause.empty()) throw WorksheetError(std::string(cause));
    if (widest == 1) {
        throw WorksheetError(
            "it has only one column, as when a spreadsheet that expects another separator saves it; give the CSV file "
            "as the site exports it");
    }
    throw WorksheetError(
        "found no students of a Moodle grading worksheet (columns Identifier, Grade and Maximum Grade) or of a Canvas "
        "gradebook (columns Student, ID and Section); give the CSV file as the site exports it");
}

}  // namespace damips::grading::reports
