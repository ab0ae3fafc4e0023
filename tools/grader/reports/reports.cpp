#include "tools/grader/reports/reports.hpp"

#include <fmt/core.h>

#include <array>

#include "tools/grader/reports/formats.hpp"
#include "tools/grader/reports/names.hpp"

namespace damips::grading {
namespace {

using namespace reports;

template <std::string (*Render)(const ClassResults&)>
void one_file(const ClassResults& results, const std::string& path, const WriteFile& write_file) {
    write_file(path, Render(results));
}

// Excel reads UTF-8 only after a byte-order mark, which other readers take for part of the first header.
std::string excel_csv(const ClassResults& results) { return "\xef\xbb\xbf" + grades_csv(results); }

void feedback_files(const ClassResults& results, const std::string& folder, const WriteFile& write_file) {
    UniqueNames names(file_system_key);
    for (const Marks& marks : results.submissions) {
        write_file(folder + names.claim(portable_name(marks.identity.name)) + ".txt",
                   feedback_text(results.scheme, marks));
    }
}

constexpr std::array formats = {
    ReportFormat{"csv", "grades.csv", "the marks, a row for each submission", one_file<grades_csv>},
    ReportFormat{"excel", "grades-excel.csv", "the same, for Excel", one_file<excel_csv>},
    ReportFormat{"html", "report.html", "the class, each submission and similar pairs", one_file<report_html>},
    ReportFormat{"feedback", "feedback/", "a text for each student", feedback_files},
    ReportFormat{"json", "results.json", "all marks and feedback, for scripts", one_file<results_json>},
    ReportFormat{"junit", "junit.xml", "the tests, for CI systems", one_file<junit_xml>},
};

}  // namespace

std::span<const ReportFormat> report_formats() { return formats; }

std::string score_text(double score) {
    std::string text = fmt::format("{:.4f}", score);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text.pop_back();
    return text == "-0" ? "0" : text;
}

}  // namespace damips::grading
