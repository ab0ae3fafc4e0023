#pragma once

#include <string>
#include <vector>

#include "tools/grader/assignment/marks.hpp"
#include "tools/grader/similarity/similarity.hpp"

namespace damips::grading {

// A similar pair, with what is needed to show it side by side.
struct Comparison {
    SimilarPair pair;
    std::string first_source;
    std::string second_source;
    std::vector<Passage> passages;
};

struct ClassResults {
    Scheme scheme;
    std::vector<Marks> submissions;  // Sorted by name.
    std::vector<Comparison> comparisons{};
};

}  // namespace damips::grading
