// A CSV file whose cells remember where they stand, so that some can be replaced and every other byte kept.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace damips::grading::reports {

struct Cell {
    std::string text;  // Unquoted and trimmed.
    std::size_t begin = 0;
    std::size_t end = 0;
};

struct Row {
    std::vector<Cell> cells;

    // Empty past the end of a short row.
    [[nodiscard]] std::string_view operator[](std::size_t column) const {
        return column < cells.size() ? std::string_view(cells[column].text) : std::string_view();
    }
};

struct Sheet {
    char separator = ',';
    std::vector<Row> rows{};                  // Without the blank ones.
    std::optional<std::size_t> open_quote{};  // The offset of a quote that is never closed.
};

// Whether it is a spreadsheet's own format, or another archive, and so no CSV file.
bool is_workbook(std::string_view bytes);

Sheet parse_sheet(std::string_view bytes, char separator);

// Such as "7", "7.50", "7,50" or "1.000,00": the last point or comma is the decimal one.
std::optional<double> parse_number(std::string_view text);

}  // namespace damips::grading::reports
