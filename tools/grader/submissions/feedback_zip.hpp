// The zip for Moodle's "Upload multiple feedback files in a zip".
#pragma once

#include <span>
#include <string>
#include <vector>

#include "tools/grader/reports/worksheet.hpp"

namespace damips::grading {

// For a class with no worksheet: each submission that has Moodle's name, under the id in that name.
std::vector<Recipient> recipients_in_download(const ClassResults& results);

std::string moodle_feedback_zip(const ClassResults& results, std::span<const Recipient> recipients);

}  // namespace damips::grading
