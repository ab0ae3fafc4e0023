#pragma once

#include <set>
#include <string>
#include <vector>

#include "tools/grader/assignment/marks.hpp"
#include "tools/grader/reports/class_sources.hpp"
#include "tools/grader/similarity/similarity.hpp"

namespace damips::grading {

// A similar pair, with what is needed to show it side by side.
struct Comparison {
    SimilarPair pair;
    std::vector<Passage> passages;
};

struct ClassResults {
    Scheme scheme;
    std::vector<Marks> submissions;  // Sorted by name.
    std::vector<Comparison> comparisons{};
    LeftOut left_out{};
    // Saved in the results folder as sources.dat. To regrade one student, take the others' from read_sources(), and
    // call compare_class() of batch.hpp, which makes `comparisons` and `left_out` from these alone.
    ClassSources sources{};
    std::set<std::string> absent{};  // The rows that add_absent() made, which the class's figures do not count.
};

}  // namespace damips::grading
