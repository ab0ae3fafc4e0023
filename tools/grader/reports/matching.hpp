// Whose mark goes in which row of a sheet. A wrong mark is worse than a reported gap, so nothing is guessed.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tools/grader/assignment/marks.hpp"
#include "tools/grader/reports/worksheet_layout.hpp"

namespace damips::grading::reports {

enum class Evidence { Name, Team, IdAlone, IdAndName };

// Rows are indexes into the layout's students.
struct Match {
    std::vector<std::size_t> rows{};  // Empty when in doubt. No two matches share a row.
    Evidence evidence = Evidence::Name;
    std::string_view doubt{};
    std::vector<std::size_t> suspects{};  // The rows that a doubtful submission may be for.
};

struct Matching {
    std::vector<Match> matches;         // For each submission.
    std::vector<std::string> labels;    // For each row, with its id where a name is shared.
    std::optional<std::size_t> status;  // Moodle's column, which finding the group's can reveal.
};

Matching match_rows(const Layout& layout, std::span<const Marks> submissions);

}  // namespace damips::grading::reports
