#include "tools/grader/reports/worksheet_table.hpp"

#include <fmt/core.h>

#include <unordered_set>

#include "emulator/text/text.hpp"
#include "tools/grader/reports/escaping.hpp"
#include "tools/grader/reports/worksheet.hpp"

namespace damips::grading::reports {

std::string_view assignment_title(std::string_view header) {
    const std::size_t open = header.rfind('(');
    if (open == std::string_view::npos || !header.ends_with(')')) return header;
    return parse_number(header.substr(open + 1, header.size() - open - 2)) ? header.substr(0, open) : header;
}

Columns best_matches(const Table& table, const Columns& candidates, std::string_view wanted) {
    const std::string key = folded(wanted);
    Columns same, titled, containing;
    for (const std::size_t column : candidates) {
        const std::string header = folded(table.header[column]);
        if (header == key) same.push_back(column);
        if (folded(assignment_title(table.header[column])) == key) titled.push_back(column);
        if (!key.empty() && header.find(key) != std::string::npos) containing.push_back(column);
    }
    if (!same.empty()) return same;
    return titled.empty() ? containing : titled;
}

std::size_t only_one(const Table& table, const Columns& found, const Columns& candidates, std::string_view asked) {
    if (found.size() == 1) return found[0];
    const std::string cause =
        asked.empty() ? "cannot tell which column takes the marks"
                      : fmt::format("{} column matches {}", found.empty() ? "no" : "more than one", quoted_name(asked));
    throw WorksheetError(fmt::format("{}; choose with --column from {}", cause,
                                     joined(found.empty() ? candidates : found, ", ",
                                            [&](std::size_t column) { return quoted_name(table.header[column]); })));
}

void set_column(Layout& layout, const Table& table, std::size_t column, std::string_view maximum) {
    layout.column = column;
    layout.header = table.header[column];
    const std::optional<double> number = parse_number(maximum);
    // Marks that are not scaled when they should be would upload without complaint.
    if (!number && (!maximum.empty() || layout.refuses_bonus)) {
        throw WorksheetError(
            fmt::format("the maximum of column {} is {}; export the sheet again", quoted_name(layout.header),
                        maximum.empty() ? "missing" : quoted_name(maximum) + ", which is not a plain number"));
    }
    layout.maximum = number.value_or(0);
    // A spreadsheet that has dropped the decimals still shows its locale by its separator.
    const std::size_t point = layout.maximum > 0 ? maximum.find_last_of(".,") : std::string_view::npos;
    layout.decimal_comma = point == std::string_view::npos ? layout.separator == ';' : maximum[point] == ',';
}

bool tells_students_apart(const std::vector<Student>& students, std::size_t column) {
    std::unordered_set<std::string_view> values;
    std::size_t filled = 0;
    for (const Student& student : students) {
        if (student.row[column].empty()) continue;
        values.insert(student.row[column]);
        ++filled;
    }
    return values.size() * 2 > filled;
}

}  // namespace damips::grading::reports
