// The functions that formats.def names.
#pragma once

#include <string>

#include "tools/grader/reports/class_results.hpp"

namespace damips::grading::reports {

#define CLASS_REPORT(name, path, summary) std::string name(const ClassResults& results);
#define STUDENT_REPORT(name, folder, ending, summary) std::string name(const Scheme& scheme, const Marks& marks);
#define STUDENT_PAGE(name, folder, ending, summary) \
    std::string name(const Scheme& scheme, const Marks& marks, const Folder& sources);
#include "tools/grader/reports/formats.def"
#undef CLASS_REPORT
#undef STUDENT_REPORT
#undef STUDENT_PAGE

// JSON objects, for results.json and the page.
std::string scheme_json(const Scheme& scheme);
std::string left_out_json(const LeftOut& left_out);

}  // namespace damips::grading::reports
