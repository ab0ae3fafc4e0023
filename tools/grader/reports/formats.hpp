// The reports that are one file each. reports.cpp has the table of them.
#pragma once

#include <string>

#include "tools/grader/reports/class_results.hpp"

namespace damips::grading::reports {

std::string grades_csv(const ClassResults& results);
std::string results_json(const ClassResults& results);
std::string junit_xml(const ClassResults& results);
std::string report_html(const ClassResults& results);

// The scheme as a JSON object, for results.json and the page.
std::string scheme_json(const Scheme& scheme);

}  // namespace damips::grading::reports
