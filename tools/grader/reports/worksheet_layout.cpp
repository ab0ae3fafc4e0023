// Canvas's sheet is known by its headers. Moodle translates its own, so its sheet is known by its shape.
#include "tools/grader/reports/worksheet_layout.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "emulator/text/text.hpp"
#include "tools/grader/reports/escaping.hpp"
#include "tools/grader/reports/names.hpp"
#include "tools/grader/reports/worksheet.hpp"

namespace damips::grading::reports {
namespace {

using Columns = std::vector<std::size_t>;

struct Table {
    const Row& header;
    std::span<const Row> body;

    template <typename Test>
    [[nodiscard]] Columns columns_where(Test test) const {
        Columns found;
        for (std::size_t column = 0; column < header.cells.size(); ++column) {
            if (test(column)) found.push_back(column);
        }
        return found;
    }

    [[nodiscard]] Columns named(std::initializer_list<std::string_view> names) const {
        return columns_where(
            [&](std::size_t at) { return std::find(names.begin(), names.end(), folded(header[at])) != names.end(); });
    }
};

// "Dama (123)" without its number, or all of any other header.
std::string_view assignment_title(std::string_view header) {
    const std::size_t open = header.rfind('(');
    if (open == std::string_view::npos || !header.ends_with(')')) return header;
    return parse_number(header.substr(open + 1, header.size() - open - 2)) ? header.substr(0, open) : header;
}

// Those whose header is `wanted`, else whose title is, else that contain it.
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

std::optional<Layout> canvas_layout(const Table& table, char separator, std::string_view title,
                                    std::string_view asked) {
    const Columns id = table.named({"id"});
    const Columns section = table.named({"section"});
    if (id.empty() || section.empty() || id[0] == 0) return std::nullopt;
    if (section[0] < id[0])
        throw WorksheetError("Canvas needs the columns Student, ID and Section first, in that order");
    Layout layout{.site = "Canvas", .separator = separator};
    Row points;
    for (const Row& row : table.body) {
        std::string name(row[0]);
        for (std::size_t at = 1; at < id[0]; ++at) name += ' ' + std::string(row[at]);
        name.erase(0, name.find_first_not_of(' '));
        if (folded(name).find("pointspossible") != std::string::npos) {
            points = row;
        } else if (!name.empty() || !row[id[0]].empty()) {
            const std::string_view number = row[id[0]];  // A spreadsheet may have made it 11.0.
            Student student{row, std::string(number.substr(0, number.find_first_of(".,"))), name};
            for (std::size_t at = id[0] + 1; at < section[0]; ++at) student.aliases.emplace_back(row[at]);
            layout.students.push_back(std::move(student));
        }
    }
    const Columns candidates = table.columns_where([&](std::size_t at) {
        const std::string header = folded(table.header[at]);
        const bool numbered = assignment_title(table.header[at]) != table.header[at];
        const bool total = header.ends_with("score") || header.ends_with("points") || header.ends_with("grade");
        return at > section[0] && !header.empty() && (numbered || !(total || folded(points[at]) == "readonly"));
    });
    if (candidates.empty()) {
        throw WorksheetError("this Canvas gradebook has no assignment column; publish the assignment and export again");
    }
    const Columns found = asked.empty() && candidates.size() == 1
                              ? candidates
                              : best_matches(table, candidates, asked.empty() ? title : asked);
    const std::size_t column = only_one(table, found, candidates, asked);
    set_column(layout, table, column, points[column]);
    return layout;
}

// The number of "Participant 123", in any language.
std::string_view participant_number(std::string_view identifier) {
    const std::size_t last = identifier.find_last_not_of("0123456789");
    return last == std::string_view::npos ? std::string_view() : identifier.substr(last + 1);
}

// Marks stand just before the maximum, which is the same in every row.
bool holds_moodle_marks(const std::vector<Student>& students, std::size_t column) {
    const std::optional<double> maximum = parse_number(students[0].row[column + 1]);
    return maximum && std::all_of(students.begin(), students.end(), [&](const Student& student) {
               const std::string_view mark = student.row[column];
               return parse_number(student.row[column + 1]) == maximum &&
                      (mark.empty() || mark == "-" || parse_number(mark));
           });
}

std::optional<Layout> moodle_layout(const Table& table, char separator, std::string_view asked) {
    const Columns identifier = table.named({"identifier"});
    const std::size_t first = identifier.empty() ? 0 : identifier[0];
    Layout layout{.site = "Moodle", .separator = separator, .refuses_bonus = true};
    if (table.body.empty() || table.header.cells.size() < 3) return std::nullopt;
    if (identifier.empty() && participant_number(table.body[0][first]).empty()) return std::nullopt;
    const Columns full_name = table.named({"fullname"});
    const std::size_t name = full_name.empty() ? first + 1 : full_name[0];
    for (const Row& row : table.body) {
        const std::string id(participant_number(row[first]));
        if (!id.empty()) layout.students.push_back({row, id, std::string(row[name])});
    }
    if (layout.students.empty()) return std::nullopt;
    const Columns shaped = table.columns_where([&](std::size_t at) { return holds_moodle_marks(layout.students, at); });
    // Any list with a mark and a maximum has that shape; Moodle's has two dates and more after them.
    if (identifier.empty() && (shaped.empty() || shaped[0] + 3 >= table.header.cells.size())) return std::nullopt;
    if (!table.named({"scale"}).empty()) {
        throw WorksheetError(
            "this Moodle assignment is graded on a scale; set its grade type to Point and export again");
    }
    const Columns candidates = table.columns_where([&](std::size_t at) { return at != first; });
    Columns found = best_matches(table, candidates, asked);
    if (asked.empty()) found = table.named({"grade"}).empty() ? shaped : table.named({"grade"});
    const std::size_t column = only_one(table, found, candidates, asked);
    const Columns maximum = table.named({"maximumgrade"});
    set_column(layout, table, column, layout.students[0].row[maximum.empty() ? column + 1 : maximum[0]]);

    const Columns group = table.named({"group", "gruppo", "gruppe", "groupe", "grupo"});
    for (Student& student : layout.students) {
        if (!group.empty()) student.group = student.row[group[0]];
        for (std::size_t at = first + 2; at < column; ++at) {
            student.aliases.emplace_back(student.row[at].substr(0, student.row[at].find('@')));
        }
    }
    return layout;
}

[[noreturn]] void refuse_open_quote(std::string_view before) {
    throw WorksheetError(fmt::format("the quote on line {} is never closed; export the sheet again",
                                     std::count(before.begin(), before.end(), '\n') + 1));
}

}  // namespace

Layout find_layout(std::string_view bytes, std::string_view title, std::string_view column) {
    constexpr std::size_t most_title_rows = 10;
    if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xd0\xcf\x11\xe0")) {
        throw WorksheetError("this is a workbook or an archive; give the CSV file that Moodle or Canvas exports");
    }
    for (const char separator : {',', ';', '\t', '|'}) {
        const Sheet sheet = parse_sheet(bytes, separator);
        for (std::size_t top = 0; top < std::min(sheet.rows.size(), most_title_rows); ++top) {
            const Table table{sheet.rows[top], std::span<const Row>(sheet.rows).subspan(top + 1)};
            std::optional<Layout> layout = canvas_layout(table, separator, title, column);
            if (!layout) layout = moodle_layout(table, separator, column);
            if (!layout) continue;
            if (sheet.open_quote) refuse_open_quote(bytes.substr(0, *sheet.open_quote));
            return std::move(*layout);
        }
    }
    throw WorksheetError(
        "found no students of a Moodle grading worksheet (columns Identifier, Grade and Maximum Grade) or of a Canvas "
        "gradebook (columns Student, ID and Section); give the CSV file as the site exports it");
}

}  // namespace damips::grading::reports
