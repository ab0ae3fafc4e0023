// Decides, from paths alone, whose each file is.
#pragma once

#include <string>
#include <vector>

#include "tools/grader/submissions/listing.hpp"

namespace damips::grading {

// Every entry but litter ends up with a student. The listing's `archive` is left for the caller.
Listing group_by_student(std::vector<Entry> entries);

}  // namespace damips::grading
