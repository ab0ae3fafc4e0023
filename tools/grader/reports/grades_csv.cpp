#include <fmt/core.h>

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

}  // namespace

std::string grades_csv(const ClassResults& results) {
    // An item called "score" must not hide the total from a reader that goes by headers.
    UniqueNames headers(printable);
    std::string csv = joined(std::vector<std::string>{"submission", "score", "max_score", "late", "problem", "notes"},
                             ",", [&](const std::string& header) { return headers.claim(header); });
    for (const Item& item : results.scheme.items) csv += ',' + csv_cell(headers.claim(item.name));
    csv += '\n';
    for (const Marks& marks : results.submissions) {
        const Identity& who = marks.identity;
        csv += fmt::format("{},{},{},{},{},{}", csv_cell(who.name), score_text(marks.score),
                           score_text(results.scheme.max_score), late_cell(who), csv_cell(marks.problem),
                           csv_cell(joined(who.notes, " | ", printable)));
        for (const ItemMark& mark : marks.items) csv += ',' + score_text(mark.score);
        csv += '\n';
    }
    return csv;
}

// Excel reads UTF-8 only after a byte-order mark, which other readers take for part of the first header.
std::string excel_csv(const ClassResults& results) { return "\xef\xbb\xbf" + grades_csv(results); }

}  // namespace damips::grading::reports
