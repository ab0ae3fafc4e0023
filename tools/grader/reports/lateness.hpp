// How late work is: read from the Status column of Moodle's sheet, and put into words.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "tools/grader/assignment/submission.hpp"

namespace damips::grading::reports {

struct MoodleStatus {
    std::string_view state;  // Such as "Submitted for grading" or "No submission", in the site's language.
    bool has_delay = false;  // Beside a submission, how late it is. Beside none, how long it has been overdue.
    std::optional<std::uint64_t> seconds{};  // The delay, where its units are known.
};

MoodleStatus parse_moodle_status(std::string_view cell);

// Such as "2 days 3 hours". Empty for 0.
std::string duration_text(std::uint64_t seconds);

// "not known", "on time", "late", or such as "2 days 3 hours late".
std::string lateness_text(const Identity& who);

}  // namespace damips::grading::reports
