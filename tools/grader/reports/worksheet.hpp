// Fills marks into the grading worksheet that Moodle exports, or the gradebook that Canvas exports.
#pragma once

#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "tools/grader/reports/class_results.hpp"

namespace damips::grading {

// Its text names the cause and the cure, but not the file. The cure may be the option --column.
struct WorksheetError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct FilledWorksheet {
    std::string bytes;   // The teacher's file, in which only marks have changed.
    std::string site;    // "Moodle" or "Canvas".
    std::string column;  // The header of the column that was filled.
    std::size_t matched_by_id = 0;
    std::vector<std::string> matched_by_name{};          // Submissions.
    std::vector<std::string> submissions_without_row{};  // Not entered: each name, with the reason.
    std::vector<std::string> rows_without_submission{};  // Without those that a doubtful submission may be for.
    std::vector<std::string> named_otherwise{};          // Matched by id to a row with another name.
    std::vector<std::string> capped{};                   // Submissions whose bonus Moodle would refuse.
    std::vector<std::string> replaced{};                 // Submissions whose row held another mark.
    std::optional<double> scaled_to{};                   // The sheet's maximum, where it is not the scheme's.
    bool lacks_maximum = false;
};

// Throws WorksheetError if fill_worksheet() would, so that a wrong file is refused before anything is graded.
void check_worksheet(std::string_view bytes, const Scheme& scheme, std::string_view column = {});

// Sets the lateness of each submission whose row in Moodle's sheet tells it.
void read_lateness(std::string_view bytes, ClassResults& results, std::string_view column = {});

// `column` is a header, or part of one. Without it the column is found from the sheet and the scheme's title.
FilledWorksheet fill_worksheet(std::string_view bytes, const ClassResults& results, std::string_view column = {});

// For the teacher, in lines that are safe to print: what was filled in, and who was left out.
std::string summary_of(const FilledWorksheet& worksheet);

}  // namespace damips::grading
