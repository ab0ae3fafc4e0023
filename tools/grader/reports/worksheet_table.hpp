// What reading either site's sheet needs: a header with its rows, and the choice of the column for the marks.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <optional>
#include <span>

#include "tools/grader/reports/names.hpp"
#include "tools/grader/reports/worksheet_layout.hpp"

namespace damips::grading::reports {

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
std::string_view assignment_title(std::string_view header);

// Those whose header is `wanted`, else whose title is, else that contain it.
Columns best_matches(const Table& table, const Columns& candidates, std::string_view wanted);

// Throws WorksheetError, with the choices, unless one column was found.
std::size_t only_one(const Table& table, const Columns& found, const Columns& candidates, std::string_view asked);

void set_column(Layout& layout, const Table& table, std::size_t column, std::string_view maximum);

// Whether most students have a value of their own in it, as with logins and unlike departments.
bool tells_students_apart(const std::vector<Student>& students, std::size_t column);

// Nullopt if the table is not that site's. WorksheetError if it is, but cannot take marks.
std::optional<Layout> canvas_layout(const Table& table, char separator, std::string_view title, std::string_view asked);
std::optional<Layout> moodle_layout(const Table& table, char separator, std::string_view asked);

}  // namespace damips::grading::reports
