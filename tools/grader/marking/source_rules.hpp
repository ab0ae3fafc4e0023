// The rules that are judged from the source alone. Each gives its complaint as lines, or nothing if it is met.
#pragma once

#include <string>

#include "tools/grader/assignment/details.hpp"

namespace damips::grading {

std::string check_file_name(const FileNameRule& rule, const Sources& submitted);

std::string check_banned(const BannedRule& rule, const Assignment& assignment, const Part& part,
                         const Program& program);

}  // namespace damips::grading
