// What late work costs: the [late] table.
#pragma once

#include <cstdint>
#include <optional>

namespace damips::grading {

struct LateRule {
    enum class Unit { Points, PercentOfScore, PercentOfMaximum };
    enum class Period { Once, Hour, Day };

    Unit unit = Unit::Points;
    double amount = 0;  // For each period that has begun.
    Period period = Period::Once;
    std::optional<double> at_most{};  // In the same unit.
    std::uint64_t grace_seconds = 0;
};

}  // namespace damips::grading
