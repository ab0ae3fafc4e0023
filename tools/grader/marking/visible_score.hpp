// How well one choice of files does on the tests that students can see.
#pragma once

#include <cstdint>

#include "tools/grader/marking/build.hpp"

namespace damips::grading {

struct VisibleScore {
    double points = 0;
    std::size_t passed = 0;
    bool is_full = true;
    std::uint64_t steps = 0;     // That it took to find out.
    std::size_t assemblies = 0;  // Likewise.

    [[nodiscard]] bool beats(const VisibleScore& other) const {
        return points != other.points ? points > other.points : passed > other.passed;
    }
};

VisibleScore visible_score(const Assignment& assignment, const Submission& submission, const Selection& selection);

// The steps that the visible tests of a part allow in all.
std::uint64_t visible_steps(const Assignment& assignment, const Part& part);

}  // namespace damips::grading
