// Where an assignment names no dialect, one class may be run in several, and a mark may then depend on the guess.
#pragma once

#include <optional>

#include "tools/grader/assignment/assignment.hpp"
#include "tools/grader/submissions/batch.hpp"

namespace damips::grading {

// A warning if the class is split, and someone would earn more in a dialect that a classmate was run in. It marks a
// bounded number of submissions again. `results` are those of `listing`, in its order.
std::optional<Diagnostic> check_dialect_split(const Assignment& assignment, const Listing& listing,
                                              const ClassResults& results, const BatchOptions& options);

}  // namespace damips::grading
