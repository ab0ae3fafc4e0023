// Recording an assignment's expected values and pictures from a solution, with a line on each that changes.
#pragma once

#include <cstddef>

#include "tools/cli/files/assignment_files.hpp"

namespace damips::cli {

struct ValueUpdates {
    std::size_t refreshed = 0;  // Tests.
    std::size_t passed = 0;
    std::size_t left = 0;

    [[nodiscard]] bool any() const { return refreshed + passed + left != 0; }
};

// As load_assignment, but values may be "?" and pictures may be missing.
grading::Assignment load_for_recording(const AssignmentFiles& files);

// Edits assignment.toml in place, and writes the pictures.
ValueUpdates update_values(AssignmentFiles files, const grading::Assignment& assignment,
                           const grading::Submission& solution);

}  // namespace damips::cli
