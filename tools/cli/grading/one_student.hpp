// Finds the one student's work that `grade --only` marks.
#pragma once

#include <span>
#include <string>

#include "tools/grader/submissions/listing.hpp"

namespace damips::cli {

struct OneStudent {
    grading::Listing work;    // One submission, under the name that the results know it by.
    grading::Listing others;  // What else the path holds, if it is a class.
    std::string taken_from;   // For the teacher: what was taken for that work.
};

// `path` is the class, or that student's file or folder. `known` are the students of the earlier results. Throws
// Failure if the work may be someone else's.
OneStudent find_one_student(const std::string& name, const std::string& path, grading::ListingOptions options,
                            std::span<const grading::Identity> known);

// Throws Unreadable, also for a path that holds no submissions.
grading::Listing list_submissions(const std::string& path, const grading::ListingOptions& options);

}  // namespace damips::cli
