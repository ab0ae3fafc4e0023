#include "tools/grader/submissions/publish.hpp"

#include "tools/grader/assignment/details.hpp"
#include "tools/grader/reports/picture_files.hpp"
#include "tools/grader/reports/totals.hpp"
#include "tools/grader/submissions/batch.hpp"
#include "tools/grader/submissions/feedback_zip.hpp"
#include "tools/grader/submissions/summary.hpp"

namespace damips::grading {

Published publish(const Assignment& assignment, KeptResults& kept, const Absentees& absentees,
                  const HandMarks& hand_marks, const WriteFile& write) {
    Published published;
    const auto list = [&](std::string_view path, std::string_view what) { published.files.push_back({path, what}); };
    const auto add = [&](std::string_view path, std::string_view what, std::string_view bytes) {
        write(std::string(path), bytes);
        list(path, what);
    };
    ClassResults& results = kept.results;
    if (!kept.sheet.empty()) read_lateness(kept.sheet, results, kept.column);
    write(std::string(marks_file), kept_bytes(kept));  // Before any hand mark, so that one can be taken back.

    const std::optional<LateRule>& late = assignment.details->late;
    add_absent(results, absentees.students, absentees.certain);
    for (Marks& marks : results.submissions) settle_total(marks, results.scheme, hand_marks, late);
    for (const ReportFormat& format : report_formats()) {
        format.write(results, write);
        list(format.path, format.summary);
    }
    if (write_pictures(results, write)) list("pictures/", "expected, actual and difference, for each wrong picture");
    list(marks_file, "the tests' own marks, kept for a regrade");
    if (!hand_marks.sources.empty())
        add(hand_marks_file, "the hand marks, kept for a regrade", write_hand_marks(hand_marks, results.scheme));

    published.summary = class_summary(results, late);
    std::vector<Recipient> recipients = recipients_in_download(results);
    std::string_view zip_summary = "the feedback, to upload; for teams, grade with the worksheet too";
    if (!kept.sheet.empty()) {
        FilledWorksheet filled = fill_worksheet(kept.sheet, results, kept.column, feedback_text);
        add(worksheet_file, "your worksheet with the marks, to upload", filled.bytes);
        published.summary += summary_of(filled);
        recipients = std::move(filled.recipients);
        zip_summary = "the feedback, to upload";
    }
    if (!recipients.empty()) add("moodle-feedback.zip", zip_summary, moodle_feedback_zip(results, recipients));
    return published;
}

}  // namespace damips::grading
