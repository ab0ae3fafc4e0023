// The pictures of failed tests, as files in the results folder.
#pragma once

#include "tools/grader/reports/reports.hpp"

namespace damips::grading {

// Such as pictures/NAME/TEST-difference.png. Those of hidden tests are under hidden-pictures/, so that a student's
// folder is safe to hand over. True if pictures/ has any.
bool write_pictures(const ClassResults& results, const WriteFile& write_file);

}  // namespace damips::grading
