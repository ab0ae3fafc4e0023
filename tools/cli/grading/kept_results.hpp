// Reads what a results folder has kept.
#pragma once

#include <optional>
#include <string>

#include "tools/grader/submissions/kept_marks.hpp"

namespace damips::cli {

using grading::KeptResults;

constexpr std::size_t largest_result = 2047U << 20;

// Nothing if the folder has no results. Throws Unreadable if they are damaged.
std::optional<KeptResults> read_kept_results(const std::string& folder);

// From the reports of version 0.1.0, which kept nothing else.
KeptResults read_released_results(const std::string& folder);

}  // namespace damips::cli
