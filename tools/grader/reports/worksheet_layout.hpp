// What a course site's sheet means: which rows are students, and where their marks go.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tools/grader/assignment/submission.hpp"
#include "tools/grader/reports/sheet.hpp"

namespace damips::grading::reports {

struct Student {
    Row row;
    std::string id;                  // As in the site's download.
    std::string name{};              // Empty under blind marking.
    std::string given_name_first{};  // Where the sheet has the family name first.
    std::string identifier{};        // Moodle's "Participant 11".
    std::string label{};             // What reports call the row.
};

struct Layout {
    Site site = Site::None;
    char separator = ',';
    std::size_t column = 0;
    std::string header{};
    double maximum = 0;  // 0 when the sheet gives none.
    bool refuses_bonus = false;
    bool decimal_comma = false;
    std::vector<Student> students{};
    std::vector<std::size_t> logins{};  // The columns of logins, email addresses and registration numbers.
    std::optional<std::size_t> status{};
    std::optional<std::size_t> comments{};
    std::vector<std::size_t> groups{};  // Where Moodle's group may be. Only the download can tell it from a marker.
    bool surely_grouped = false;        // The header says so.
    bool surely_named = true;
};

// Throws WorksheetError.
Layout find_layout(std::string_view bytes, std::string_view title, std::string_view column);

}  // namespace damips::grading::reports
