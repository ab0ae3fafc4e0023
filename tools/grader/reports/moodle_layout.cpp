// Moodle's grading worksheet. Its headers are translated, so columns are known by the order that
// mod/assign/gradingtable.php gives them:
//   identifier [ name { identity } ] status [ opening due cut-off ] [ group ] [ marker ]
//   grade ( maximum | scale ) [ workflow ] changeable submitted { online text } graded { feedback }
// Blind marking leaves out the name, and only a marking workflow has markers. English headers are also followed to
// wherever a teacher has moved them.
#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "emulator/text/text.hpp"
#include "tools/grader/reports/lateness.hpp"
#include "tools/grader/reports/worksheet.hpp"
#include "tools/grader/reports/worksheet_table.hpp"

namespace damips::grading::reports {
namespace {

using Students = std::vector<Student>;

// The number of "Participant 123", in any language.
std::string_view participant_number(std::string_view identifier) {
    constexpr std::string_view digits = "0123456789";
    const std::size_t first = identifier.find_first_of(digits);
    if (first == 0 || first == std::string_view::npos) return {};
    return identifier.find_first_not_of(digits, first) == std::string_view::npos ? identifier.substr(first) : "";
}

bool is_words(std::string_view cell) {
    return !folded(cell).empty() && std::none_of(cell.begin(), cell.end(), is_digit);
}

bool is_date_or_dash(std::string_view cell) { return cell == "-" || std::any_of(cell.begin(), cell.end(), is_digit); }

template <typename Test>
bool every_row(const Students& students, Test test) {
    return std::all_of(students.begin(), students.end(), [&](const Student& student) { return test(student.row); });
}

// The maximum is the same in every row.
bool holds_points(const Students& students, std::size_t column) {
    const std::optional<double> maximum = parse_number(students[0].row[column + 1]);
    return maximum && every_row(students, [&](const Row& row) {
               return parse_number(row[column + 1]) == maximum && !parse_number(row[column + 2]) &&
                      (row[column].empty() || row[column] == "-" || parse_number(row[column]));
           });
}

// Every row lists the scale's steps, one to a line, and a grade is one of them.
bool holds_steps(const Students& students, std::size_t column) {
    const std::string_view scale = students[0].row[column + 1];
    if (scale.size() < 2 || parse_number(scale)) return false;
    const bool has_lines = scale.find_first_of("\r\n") != std::string_view::npos;
    return every_row(students, [&](const Row& row) {
        return row[column + 1] == scale && scale.find(row[column]) != std::string_view::npos &&
               is_words(row[column + 2]) &&
               (has_lines || is_date_or_dash(row[column + 3]) || is_date_or_dash(row[column + 4]));
    });
}

// Empty or equal identity columns can look like a grade too, but they come earlier.
template <typename Test>
std::optional<std::size_t> last_grade_column(const Table& table, std::size_t identifier, std::size_t columns_after,
                                             Test test) {
    for (std::size_t end = table.header.cells.size(); end > identifier + 2 + columns_after; --end) {
        if (test(end - 1 - columns_after)) return end - 1 - columns_after;
    }
    return std::nullopt;
}

std::optional<std::size_t> points_column(const Table& table, const Students& students, std::size_t identifier) {
    const auto whole =
        last_grade_column(table, identifier, 3, [&](std::size_t at) { return holds_points(students, at); });
    if (whole) return whole;
    // Any list has a mark and a maximum. Without the columns after them, only the decimals suggest Moodle's.
    return last_grade_column(table, identifier, 1, [&](std::size_t at) {
        const std::string_view maximum = students[0].row[at + 1];
        return (maximum.ends_with(".00") || maximum.ends_with(",00")) && holds_points(students, at);
    });
}

std::optional<std::size_t> status_column(const Table& table, const Students& students, std::size_t identifier,
                                         std::size_t grade) {
    if (const Columns named = table.named({"status"}); !named.empty()) return named.back();
    if (grade == identifier + 2 && table.named({"fullname"}).empty()) return identifier + 1;
    for (std::size_t at = identifier + 1; at < grade; ++at) {
        const bool plain = every_row(students, [&](const Row& row) {
            return !row[at].ends_with(" -") && !parse_moodle_status(row[at]).seconds;
        });
        if (!plain) return at;
    }
    return std::nullopt;
}

// Whether a status could stand just before `group`, or before the three dates there. A team has one status.
bool may_follow_status(const Students& students, std::size_t identifier, std::size_t group) {
    const auto is_status = [&](std::size_t column) {
        std::map<std::string_view, std::string_view> states;
        return every_row(students, [&](const Row& row) {
            const std::string_view state = parse_moodle_status(row[column]).state;
            return !row[column].empty() && std::none_of(state.begin(), state.end(), is_digit) &&
                   state.find('@') == std::string_view::npos &&
                   states.emplace(row[group], state).first->second == state;
        });
    };
    const auto is_date = [&](std::size_t column) {
        return every_row(students, [&](const Row& row) {
            return row[column].empty() || row[column].find(':') != std::string_view::npos;
        });
    };
    return is_status(group - 1) || (group > identifier + 4 && is_date(group - 1) && is_date(group - 2) &&
                                    is_date(group - 3) && is_status(group - 4));
}

Columns possible_group_columns(const Table& table, const Layout& layout, std::size_t identifier) {
    const std::size_t grade = layout.column;
    Columns named = table.named({"group"});
    if (!named.empty() && (!layout.status || named.back() > *layout.status)) return {named.back()};
    const bool workflow = every_row(layout.students, [&](const Row& row) { return is_words(row[grade + 3]); });
    const std::size_t earliest = layout.status.value_or(identifier + 1) + 1;
    Columns columns;
    if (grade >= earliest + 2 &&
        (layout.status || (workflow && may_follow_status(layout.students, identifier, grade - 2)))) {
        columns.push_back(grade - 2);
    }
    if (grade >= earliest + 1) columns.push_back(grade - 1);
    if (columns.empty()) return named;
    return columns;
}

// Only feedback follows the date of the grade, which is never empty.
std::optional<std::size_t> comments_column(const Table& table, const Layout& layout, bool english) {
    if (const Columns named = table.named({"feedbackcomments"}); !named.empty()) return named.back();
    const std::size_t last = table.header.cells.size() - 1;
    if (english || last < layout.column + 3) return std::nullopt;
    const std::string header = folded(table.header[last]);
    for (const std::string_view word : {"comment", "coment", "komment", "koment", "opmerking"}) {
        if (header.find(word) != std::string::npos) return last;
    }
    const auto holds_dates = [&](std::size_t at) {
        return every_row(layout.students, [&](const Row& row) { return is_date_or_dash(row[at]); });
    };
    const bool fits = !header.empty() && last >= layout.column + 5 && holds_dates(last - 1) && !holds_dates(last);
    return fits ? std::optional(last) : std::nullopt;
}

void find_identities(Layout& layout, const Table& table, std::size_t identifier) {
    const Columns full_name = table.named({"fullname"});
    const std::size_t name = full_name.empty() ? identifier + 1 : full_name[0];
    if (name == layout.status || name == layout.column) return;
    // Where the status was not found, this may be a blind sheet's.
    layout.surely_named = !full_name.empty() || layout.status;
    for (Student& student : layout.students) {
        student.name = student.row[name];
        if (!student.name.empty()) student.label = student.name;
    }
    for (std::size_t at = name + 1; at < layout.status.value_or(layout.column); ++at) {
        const bool may_be_status =
            !layout.status && at + 1 == layout.column && layout.students[0].row[at].find('@') == std::string_view::npos;
        const bool may_be_group = std::find(layout.groups.begin(), layout.groups.end(), at) != layout.groups.end();
        if (!may_be_status && !may_be_group && tells_students_apart(layout.students, at)) layout.logins.push_back(at);
    }
}

}  // namespace

std::optional<Layout> moodle_layout(const Table& table, char separator, std::string_view asked) {
    const Columns named_identifier = table.named({"identifier"});
    const bool english = !named_identifier.empty();
    const std::size_t identifier = english ? named_identifier[0] : 0;
    if (table.body.empty() || table.header.cells.size() < 3) return std::nullopt;
    if (!english && (participant_number(table.body[0][0]).empty() || !participant_number(table.header[0]).empty()))
        return std::nullopt;
    Layout layout{.site = Site::Moodle, .separator = separator, .refuses_bonus = true};
    Students& students = layout.students;
    for (const Row& row : table.body) {
        const std::string id(participant_number(row[identifier]));
        if (id.empty()) continue;
        students.push_back(
            {.row = row, .id = id, .identifier = std::string(row[identifier]), .label = std::string(row[identifier])});
    }
    if (students.empty()) return std::nullopt;

    const auto points = points_column(table, students, identifier);
    const auto steps =
        last_grade_column(table, identifier, 2, [&](std::size_t at) { return holds_steps(students, at); });
    const Columns maximum = table.named({"maximumgrade"});
    if (maximum.empty() && (!table.named({"scale"}).empty() || (steps && (!points || *steps > *points + 1)))) {
        throw WorksheetError(
            "this Moodle assignment is graded on a scale; set its grade type to Point and export again");
    }
    if (!english && !points) {
        constexpr std::size_t fewest_columns = 6;
        if (table.header.cells.size() < fewest_columns) return std::nullopt;
        throw WorksheetError(
            "this looks like a Moodle worksheet, but no column of numbers stands before a maximum grade; set the grade "
            "type to Point and export again");
    }
    const Columns candidates = table.columns_where([&](std::size_t at) { return at != identifier; });
    Columns found = asked.empty() ? table.named({"grade"}) : best_matches(table, candidates, asked);
    if (asked.empty() && found.empty() && points) found = {*points};
    const std::size_t column = only_one(table, found, candidates, asked);
    set_column(layout, table, column, students[0].row[maximum.empty() ? column + 1 : maximum[0]]);
    layout.status = status_column(table, students, identifier, column);
    layout.comments = comments_column(table, layout, english);
    if (layout.comments == column) layout.comments.reset();
    layout.groups = possible_group_columns(table, layout, identifier);
    layout.surely_grouped = layout.groups == table.named({"group"});
    find_identities(layout, table, identifier);
    return layout;
}

}  // namespace damips::grading::reports
