#pragma once

#include <string>
#include <vector>

#include "tools/grader/reports/class_results.hpp"
#include "tools/grader/submissions/site_names.hpp"

namespace damips::grading {

// The results of a download with these folders. The first scores 1 of 100, the second 2, and so on.
inline ClassResults graded(const std::vector<std::string>& folders) {
    ClassResults results{.scheme = {"Lab", 100, {}}, .submissions = {}};
    for (const std::string& folder : folders) {
        Marks marks{.identity = identity_of(parse_site_name(folder).value_or(SiteName{}), folder, true)};
        marks.score = static_cast<double>(results.submissions.size() + 1);
        results.submissions.push_back(std::move(marks));
    }
    return results;
}

inline std::string moodle_folder(const std::string& prefix) { return prefix + "_assignsubmission_file"; }

}  // namespace damips::grading
