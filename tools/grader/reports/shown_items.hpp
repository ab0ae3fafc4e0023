// What a student may see of their marks. Every report for students is made from this, which alone deals with what is
// hidden.
#pragma once

#include <string>
#include <vector>

#include "tools/grader/assignment/marks.hpp"

namespace damips::grading::reports {

struct Shown {
    Item item;
    ItemMark mark;
    std::string same_as{};  // The earlier item under which this failure is explained.
};

// The visible items, then one for all that are hidden and one for all hidden bonuses. Once they are released, the
// hidden ones count as visible.
std::vector<Shown> shown_items(const Scheme& scheme, const Marks& marks);

}  // namespace damips::grading::reports
