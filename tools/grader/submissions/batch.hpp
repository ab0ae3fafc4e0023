// Marks a whole class on several threads. A worker holds one submission at a time, and keeps only its marks and its
// packed sources.
#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>

#include "tools/grader/assignment/assignment.hpp"
#include "tools/grader/reports/class_results.hpp"
#include "tools/grader/submissions/listing.hpp"

namespace damips::grading {

// What the batch needs of an assignment.
struct Marker {
    Scheme scheme;
    std::string given_code;
    std::function<Marks(const Submission&)> mark;
    std::function<Folder(const Submission&)> source_files;
};

// The assignment must outlive it.
Marker marker_for(const Assignment& assignment);

// Of listed or of marked submissions.
std::vector<Identity> identities_of(const auto& submissions) {
    std::vector<Identity> identities;
    identities.reserve(submissions.size());
    for (const auto& each : submissions) identities.push_back(each.identity);
    return identities;
}

struct BatchOptions {
    SubmissionLimits limits{};
    std::size_t jobs = 0;  // Zero for one on each core.
    std::size_t pairs = 20;
    std::function<void(std::size_t done)> progress{};  // Called by one thread at a time, and must not throw.
    // Called between submissions, on any thread. It ends the batch by throwing, and must then throw every time.
    std::function<void()> checkpoint = [] {};
};

// The results do not depend on `jobs`. An exception in one submission becomes its problem.
ClassResults grade_class(const Marker& marker, const Listing& listing, const BatchOptions& options = {});

// Finds the similar pairs afresh, from the sources that the results hold.
void compare_class(ClassResults& results, std::string_view given_code, std::size_t most);

// Adds a row for each student who handed in nothing, or, unless `all_matched`, nothing that is known to be theirs.
// Their names must be new.
void add_absent(ClassResults& results, std::span<const Identity> students, bool all_matched = true);

}  // namespace damips::grading
