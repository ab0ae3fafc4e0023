// A student's feedback as a cell of Moodle's worksheet, which Moodle shows as HTML.
#pragma once

#include <string>
#include <string_view>

namespace damips::grading::reports {

// With its quotes. `old` is what the cell held: an earlier report in it is replaced, and the teacher's own words stay.
// What is added is one line of ASCII, so it suits a sheet in any encoding.
std::string comment_cell(std::string_view old, std::string_view feedback);

}  // namespace damips::grading::reports
