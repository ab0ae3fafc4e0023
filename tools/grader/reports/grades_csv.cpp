#include <fmt/core.h>

#include <algorithm>

#include "emulator/text/text.hpp"
#include "tools/grader/reports/escaping.hpp"
#include "tools/grader/reports/formats.hpp"
#include "tools/grader/reports/names.hpp"
#include "tools/grader/reports/reports.hpp"

namespace damips::grading::reports {
namespace {

std::string_view late_cell(const Identity& who) {
    if (who.lateness == Lateness::NotKnown) return "not known";
    return who.late() ? "yes" : "no";
}

// All that a person or the late rule had to do with the total.
std::string reasons(const Scheme& scheme, const Marks& marks) {
    std::vector<std::string> lines;
    for (std::size_t i = 0; i < marks.items.size(); ++i) {
        const ItemMark& mark = marks.items[i];
        const std::string& name = scheme.items.at(i).name;
        if (mark.unmarked || (mark.by_hand && !scheme.items[i].manual)) lines.push_back(name + ": " + mark.verdict);
        if (!mark.comment.empty()) lines.push_back(name + ": " + mark.comment);
    }
    for (const Adjustment& each : marks.adjustments) {
        lines.push_back(each.points == 0 ? each.reason : fmt::format("{} ({})", each.reason, signed_text(each.points)));
    }
    std::string text = joined(lines, " | ", [](const std::string& line) { return line; });
    std::replace(text.begin(), text.end(), '\n', ' ');
    return text;
}

std::string adjustment_cells(const Scheme& scheme, const Marks& marks) {
    double late = 0;
    double others = 0;
    for (const Adjustment& each : marks.adjustments)
        (each.kind == Adjustment::Kind::LatePenalty ? late : others) += each.points;
    return fmt::format(",{},{},{}", score_text(late), score_text(others), csv_cell(reasons(scheme, marks)));
}

}  // namespace

std::string grades_csv(const ClassResults& results) {
    // An item called "score" must not hide the total from a reader that goes by headers.
    UniqueNames headers(printable);
    std::string csv = joined(std::vector<std::string>{"submission", "score", "max_score", "late", "problem", "notes"},
                             ",", [&](const std::string& header) { return headers.claim(header); });
    for (const Item& item : results.scheme.items) csv += ',' + csv_cell(headers.claim(item.name));
    const bool adjusted = std::any_of(results.submissions.begin(), results.submissions.end(),
                                      [&](const Marks& marks) { return !reasons(results.scheme, marks).empty(); });
    for (const char* header : {"late_penalty", "adjustment", "reasons"})
        csv += adjusted ? ',' + headers.claim(header) : "";
    csv += '\n';
    for (const Marks& marks : results.submissions) {
        const Identity& who = marks.identity;
        csv += fmt::format("{},{},{},{},{},{}", csv_cell(who.name), score_text(marks.score),
                           score_text(results.scheme.max_score), late_cell(who), csv_cell(marks.problem),
                           csv_cell(joined(who.notes, " | ", printable)));
        for (const ItemMark& mark : marks.items) csv += ',' + (mark.unmarked ? "" : score_text(mark.score));
        if (adjusted) csv += adjustment_cells(results.scheme, marks);
        csv += '\n';
    }
    return csv;
}

// Excel reads UTF-8 only after a byte-order mark, which other readers take for part of the first header.
std::string excel_csv(const ClassResults& results) { return "\xef\xbb\xbf" + grades_csv(results); }

}  // namespace damips::grading::reports
