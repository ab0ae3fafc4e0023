// What a course site's sheet means: which rows are students, and where their marks go.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "tools/grader/reports/sheet.hpp"

namespace damips::grading::reports {

struct Student {
    Row row;
    std::string id;  // As in the site's download.
    std::string name;
    std::vector<std::string> aliases{};  // Logins and registration numbers.
    std::string group{};
};

struct Layout {
    std::string site;
    char separator = ',';
    std::size_t column = 0;
    std::string header{};
    double maximum = 0;  // 0 when the sheet gives none.
    bool refuses_bonus = false;
    bool decimal_comma = false;
    std::vector<Student> students{};
};

// Throws WorksheetError.
Layout find_layout(std::string_view bytes, std::string_view title, std::string_view column);

}  // namespace damips::grading::reports
