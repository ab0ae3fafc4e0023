// Fills marks into the grading worksheet that Moodle exports, or the gradebook that Canvas exports.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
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

// A participant whom Moodle can give feedback files.
struct Recipient {
    std::string name;
    std::string id;
    const Marks* marks = nullptr;
};

struct FilledWorksheet {
    std::string bytes;   // The teacher's file, in which only marks and comments have changed.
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
    bool has_comments = false;
    std::vector<Recipient> recipients{};  // Of a Moodle sheet: each member of a team, and nobody who is in doubt.
};

struct Absentees {
    std::vector<Identity> students;
    bool certain = true;  // False if a submission that has no row may be one of theirs.
};

using FeedbackWriter = std::function<std::string(const Scheme&, const Marks&)>;

// Throws WorksheetError if fill_worksheet() would, so that a wrong file is refused before anything is graded.
void check_worksheet(std::string_view bytes, const Scheme& scheme, std::string_view column = {});

// Sets the lateness of each submission whose row in Moodle's sheet tells it.
void read_lateness(std::string_view bytes, ClassResults& results, std::string_view column = {});

// `column` is a header, or part of one. Without it the column is found from the sheet and the scheme's title.
// With `feedback`, a column for comments is filled too. An absent student's row is filled only for a mark by hand.
FilledWorksheet fill_worksheet(std::string_view bytes, const ClassResults& results, std::string_view column = {},
                               const FeedbackWriter& feedback = {});

// The students in the sheet who are none of these, and for whom no doubtful submission may be.
Absentees absentees_of(std::string_view bytes, std::span<const Identity> handed_in, const Scheme& scheme,
                       std::string_view column = {});

// Of a sheet that has been filled in before. None for no bytes.
Site site_of_worksheet(std::string_view bytes);

// For the teacher, in lines that are safe to print: what was filled in, and who was left out.
std::string summary_of(const FilledWorksheet& worksheet);

}  // namespace damips::grading
