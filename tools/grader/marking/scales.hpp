// Points that depend on what a test's runs cost.
#pragma once

#include "tools/grader/assignment/details.hpp"

namespace damips::grading {

struct Costs {
    std::uint64_t steps = 0;
};

struct ScaledShare {
    double share = 1;
    std::string_view verdict{};  // These two are empty for a full share.
    std::string feedback{};
};

// The lowest share that any of the scales gives.
ScaledShare share_on(const std::vector<Scale>& scales, const Costs& costs);

}  // namespace damips::grading
