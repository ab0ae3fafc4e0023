// What the teacher's report and the students' pages share.
#pragma once

#include <string>
#include <string_view>

#include "tools/grader/assignment/marks.hpp"

namespace damips::grading::reports {

// A file of the folder page/.
std::string_view page_file(std::string_view name);

std::string picture_address(const Picture& picture);

// The style of an item's verdict: "good", "bad", or "warn" for what is neither.
std::string_view tone_of(const Item& item, const ItemMark& mark);

// Such as "+2" or "-0.5", and empty for a remark.
std::string signed_points(const Adjustment& adjustment);

}  // namespace damips::grading::reports
