// From the marks that the tests gave to the total that every report shows.
#pragma once

#include <optional>

#include "tools/grader/assignment/late_rule.hpp"
#include "tools/grader/reports/hand_marks.hpp"

namespace damips::grading {

// Hand marks replace their items' scores, the late penalty is taken from the items' sum, and then points are added.
// The total never falls below 0, which no course site takes.
void settle_total(Marks& marks, const Scheme& scheme, const HandMarks& by_hand, const std::optional<LateRule>& late);

}  // namespace damips::grading
