#pragma once

#include <string>
#include <vector>

namespace damips::grading {

// The paths in a source's .include lines, as written, found without assembling it.
std::vector<std::string> names_included_by(const std::string& bytes);

}  // namespace damips::grading
