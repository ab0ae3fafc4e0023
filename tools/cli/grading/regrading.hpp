// Puts one student's new marks among a class's earlier ones.
#pragma once

#include "tools/cli/grading/kept_results.hpp"
#include "tools/grader/submissions/batch.hpp"

namespace damips::cli {

// Gives the results the assignment's scheme. Throws Failure, with the cause, if their marks are for other items.
void adopt_scheme(grading::ClassResults& results, const grading::Scheme& scheme);

// Results of version 0.1.0 lack most sources, and the names in the download. The class, if it is at hand, has both.
void complete_from(KeptResults& kept, const grading::Listing& listing, const grading::Marker& marker,
                   const grading::SubmissionLimits& limits);

// `one` has a single submission. The similar pairs are found again.
void replace_student(KeptResults& kept, grading::ClassResults one, std::string_view given_code);

}  // namespace damips::cli
