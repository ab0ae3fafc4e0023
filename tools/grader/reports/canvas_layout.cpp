// Canvas's gradebook, as lib/gradebook_exporter.rb writes it. Its importer knows only these English headers:
// ( Student | LastName FirstName ) ID { another id } Section { notes } { assignment } { total }
#include <fmt/core.h>

#include <algorithm>

#include "emulator/text/text.hpp"
#include "tools/grader/reports/worksheet.hpp"
#include "tools/grader/reports/worksheet_table.hpp"

namespace damips::grading::reports {
namespace {

// A spreadsheet may have made 11 into 11.0, or a long id into 1.23E+13.
std::string user_id(std::string_view cell) {
    if (cell.find("E+") != std::string_view::npos) {
        throw WorksheetError(
            fmt::format("a spreadsheet has rounded the id {}; export the sheet again", quoted_name(cell)));
    }
    const std::string_view fraction = cell.substr(std::min(cell.find_first_of(".,"), cell.size()));
    const bool whole = fraction.size() > 1 && (fraction.substr(1) == "0" || fraction.substr(1) == "00");
    return std::string(cell.substr(0, cell.size() - (whole ? fraction.size() : 0)));
}

// "Rossi, Anna" is Anna Rossi.
Student student_in(const Row& row, std::size_t id) {
    std::string name(row[0]);
    for (std::size_t at = 1; at < id; ++at)
        name += (name.empty() || row[at].empty() ? "" : ", ") + std::string(row[at]);
    Student student{row, user_id(row[id]), name};
    student.label = name.empty() ? student.id : name;
    if (const std::size_t comma = name.find(", "); comma != std::string::npos) {
        student.given_name_first = name.substr(comma + 2) + ' ' + name.substr(0, comma);
    }
    return student;
}

// Such a row, under a name that Canvas does not know, would leave the marks unscaled.
void refuse_translated_maximums(const Student& first, std::size_t section, std::size_t column) {
    for (std::size_t at = 1; at <= section; ++at) {
        if (!first.row[at].empty()) return;
    }
    if (!parse_number(first.row[column])) return;
    throw WorksheetError(fmt::format("the row {} seems to be translated, and Canvas knows it only as `Points Possible`",
                                     quoted_name(first.name)));
}

}  // namespace

std::optional<Layout> canvas_layout(const Table& table, char separator, std::string_view title,
                                    std::string_view asked) {
    const Columns name = table.columns_where([&](std::size_t at) {
        const std::string header = folded(table.header[at]);
        return header.starts_with("student") || header == "lastname";
    });
    const Columns id = table.named({"id"});
    const Columns section = table.named({"section"});
    if (name.empty() || id.empty() || section.empty()) return std::nullopt;
    if (id[0] < name[0] || section[0] < id[0]) {
        throw WorksheetError("Canvas needs the columns Student, ID and Section first, in that order");
    }
    Layout layout{.site = Site::Canvas, .separator = separator};
    Row points;
    for (const Row& row : table.body) {
        Student student = student_in(row, id[0]);
        if (student.id.empty() && folded(student.name).find("pointspossible") != std::string::npos) {
            points = row;
        } else if (!student.label.empty()) {
            layout.students.push_back(std::move(student));
        }
    }
    for (std::size_t at = id[0] + 1; at < section[0]; ++at) {
        if (tells_students_apart(layout.students, at)) layout.logins.push_back(at);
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
    if (points.cells.empty() && !layout.students.empty())
        refuse_translated_maximums(layout.students[0], section[0], column);
    set_column(layout, table, column, points[column]);
    return layout;
}

}  // namespace damips::grading::reports
