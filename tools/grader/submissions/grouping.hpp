// Decides, from paths alone, whose each file is.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "tools/grader/submissions/listing.hpp"

namespace damips::grading {

// Every entry but litter ends up with a student. The listing's `archive` is left for the caller.
Listing group_by_student(std::vector<Entry> entries);

// `wanted`, or that with a number if it is taken. The result is added to `taken`.
std::string claim_name(const std::string& wanted, std::set<std::string>& taken);

}  // namespace damips::grading
