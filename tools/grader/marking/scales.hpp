// Points that depend on what a test's runs cost.
#pragma once

#include "tools/grader/assignment/details.hpp"
#include "tools/launch/process.hpp"

namespace damips::grading {

struct Costs {
    std::uint64_t steps = 0;
    std::uint64_t cycles = 0;
    std::uint64_t icache_misses = 0;
    std::uint64_t dcache_misses = 0;
    std::uint64_t mispredictions = 0;

    // `timed` may be null.
    void add_run(std::uint64_t run_steps, const timing::Timing* timed);
};

struct ScaledShare {
    double share = 1;
    std::string_view verdict{};  // These two are empty for a full share.
    std::string feedback{};
};

// The lowest share that any of the scales gives.
ScaledShare share_on(const std::vector<Scale>& scales, const Costs& costs);

}  // namespace damips::grading
