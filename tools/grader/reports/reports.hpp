// Results as text. Nothing here does I/O, and the same marks always give the same bytes.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "tools/grader/reports/class_results.hpp"
#include "tools/grader/reports/formats.hpp"

namespace damips::grading {

// Takes one file. Its path is relative, uses "/", and is valid on any system.
using WriteFile = std::function<void(const std::string& path, std::string_view bytes)>;

struct ReportFormat {
    std::string_view path;     // Its file, or its folder with a final "/".
    std::string_view summary;  // A few words on what it holds.
    void (*write)(const ClassResults& results, const WriteFile& write_file);
};

// The rows of formats.def.
std::span<const ReportFormat> report_formats();

// Each report that is for this student, as "feedback" and its ending.
void write_student_reports(const ClassResults& results, const Marks& marks, const WriteFile& write_file);

// What one student reads, safe to print on a terminal. Of hidden items it tells only the total score.
using reports::feedback_text;

// Gradescope's results.json for one submission.
std::string gradescope_results(Scheme scheme, const Marks& marks);

// The same for GitHub Classroom's reporter.
std::string classroom_results(const Scheme& scheme, const Marks& marks);

// A score with at most four decimals and no trailing zeros: "7", "7.5".
std::string score_text(double score);

// Such as "+2" or "-0.5".
std::string signed_text(double points);

}  // namespace damips::grading
