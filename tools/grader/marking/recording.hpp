// Runs a solution, and works out the values, pictures and files that would make it pass.
#pragma once

#include <string>
#include <vector>

#include "tools/grader/marking/open_test.hpp"

namespace damips::grading {

struct Recording {
    std::vector<SuggestedEdit> edits{};  // To assignment.toml.
    Folder files{};                      // A picture, and what the solution wrote.
    std::string obstacle{};              // Lines on why nothing can be recorded.
};

// Whether a case has anything to record besides a transcript.
bool has_values(const Assignment& assignment, const CaseInfo& test);

// What is right already is left alone. `toml` is the text that the assignment was read from.
Recording record_values(const Assignment& assignment, const SourceFile& toml, const Submission& solution,
                        const CaseInfo& test);

}  // namespace damips::grading
