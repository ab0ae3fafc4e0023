#include "tools/grader/reports/reports.hpp"

#include <fmt/core.h>

#include <array>

#include "tools/grader/reports/formats.hpp"
#include "tools/grader/reports/names.hpp"

namespace damips::grading {
namespace {

using namespace reports;

void write_each(const ClassResults& results, const std::string& folder, const char* ending,
                const std::function<std::string(const Scheme&, const Marks&)>& render, const WriteFile& write_file) {
    UniqueNames names(file_system_key);
    for (const Marks& marks : results.submissions) {
        write_file(folder + names.claim(portable_name(marks.identity.name)) + ending, render(results.scheme, marks));
    }
}

constexpr std::array formats = {
#define CLASS_REPORT(name, path, summary) \
    ReportFormat{path, summary, [](const ClassResults& results, const WriteFile& file) { file(path, name(results)); }},
#define STUDENT_REPORT(name, folder, ending, summary)                                      \
    ReportFormat{folder, summary, [](const ClassResults& results, const WriteFile& file) { \
                     write_each(results, folder, ending, name, file);                      \
                 }},
#define STUDENT_PAGE(page, folder, ending, summary)                                                    \
    ReportFormat{folder, summary, [](const ClassResults& results, const WriteFile& file) {             \
                     const auto render = [&](const Scheme& scheme, const Marks& marks) {               \
                         return page(scheme, marks, sources_of(results.sources, marks.identity.name)); \
                     };                                                                                \
                     write_each(results, folder, ending, render, file);                                \
                 }},
#include "tools/grader/reports/formats.def"
#undef CLASS_REPORT
#undef STUDENT_REPORT
#undef STUDENT_PAGE
};

}  // namespace

std::string reports::sources_dat(const ClassResults& results) { return write_sources(results.sources); }

std::span<const ReportFormat> report_formats() { return formats; }

void write_student_reports(const ClassResults& results, const Marks& marks, const WriteFile& write_file) {
    const Folder sources = sources_of(results.sources, marks.identity.name);
#define CLASS_REPORT(name, path, summary)
#define STUDENT_REPORT(name, folder, ending, summary) write_file("feedback" ending, name(results.scheme, marks));
#define STUDENT_PAGE(name, folder, ending, summary) write_file("feedback" ending, name(results.scheme, marks, sources));
#include "tools/grader/reports/formats.def"
#undef CLASS_REPORT
#undef STUDENT_REPORT
#undef STUDENT_PAGE
}

std::string signed_text(double points) { return (points > 0 ? "+" : "") + score_text(points); }

std::string score_text(double score) {
    std::string text = fmt::format("{:.4f}", score);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text.pop_back();
    return text == "-0" ? "0" : text;
}

}  // namespace damips::grading
