// The hand marks that one run of `grade` applies: those of --adjust, or else those that the results folder has kept.
#pragma once

#include <string>

#include "tools/grader/reports/hand_marks.hpp"

namespace damips::cli {

struct Adjusting {
    std::string given;  // The path of --adjust, if any.
    std::string folder;
    const grading::Scheme* earlier_scheme = nullptr;
    const grading::Identity* only =
        nullptr;  // With it, others whom the given file does not name keep their hand marks.
};

// Prints the file's mistakes, and then throws Failure. No sources in the result means that there is no file.
grading::HandMarks load_hand_marks(const Adjusting& adjusting, const grading::Scheme& scheme,
                                   std::span<const grading::Identity> students);

}  // namespace damips::cli
