// Splices each submission's mark into its rows.
#include "tools/grader/reports/worksheet.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <span>

#include "emulator/text/encoding.hpp"
#include "emulator/text/source.hpp"
#include "emulator/text/text.hpp"
#include "tools/grader/reports/escaping.hpp"
#include "tools/grader/reports/lateness.hpp"
#include "tools/grader/reports/matching.hpp"
#include "tools/grader/reports/reports.hpp"
#include "tools/grader/reports/worksheet_layout.hpp"

namespace damips::grading {
namespace {

using namespace reports;

// Neither site reads UTF-16, so such a sheet is converted.
std::string editable(std::string_view bytes) {
    return is_utf16(bytes) ? decode_text(std::string(bytes)) : std::string(bytes);
}

std::string entry(const Identity& who, const Match& match, const Matching& matching) {
    constexpr std::size_t most_suspects = 3;
    const auto suspects =
        std::span<const std::size_t>(match.suspects).first(std::min(most_suspects, match.suspects.size()));
    const std::string names = joined(suspects, " or ", [&](std::size_t row) { return matching.labels[row]; });
    return fmt::format("{}: {}{}", who.name, match.doubt, names.empty() ? "" : "; perhaps " + names);
}

// For each row, the submission that is theirs, if any.
std::vector<const Marks*> owners_of_rows(const Matching& matching, const ClassResults& results,
                                         FilledWorksheet& filled) {
    std::vector<const Marks*> owners(matching.labels.size());
    std::vector<bool> suspected(owners.size());
    for (std::size_t i = 0; i < matching.matches.size(); ++i) {
        const Match& match = matching.matches[i];
        const Identity& who = results.submissions[i].identity;
        for (const std::size_t row : match.rows) owners[row] = &results.submissions[i];
        for (const std::size_t row : match.suspects) suspected[row] = true;
        if (match.rows.empty()) {
            filled.submissions_without_row.push_back(entry(who, match, matching));
        } else if (match.evidence == Evidence::Name || match.evidence == Evidence::Team) {
            filled.matched_by_name.push_back(who.name);
        } else {
            ++filled.matched_by_id;
            if (match.evidence == Evidence::IdAlone)
                filled.named_otherwise.push_back(fmt::format("{} is {}", who.name, matching.labels[match.rows[0]]));
        }
    }
    for (std::size_t row = 0; row < owners.size(); ++row) {
        if (owners[row] == nullptr && !suspected[row]) filled.rows_without_submission.push_back(matching.labels[row]);
    }
    return owners;
}

// A delay beside a status other than that of work handed in is how long it is overdue. In other languages that status
// is taken to be the commonest among those whom the download shows to have handed work in.
std::string_view state_of_handed_in_work(const Layout& layout, std::size_t status, const Matching& matching,
                                         const ClassResults& results) {
    std::map<std::string_view, std::size_t> counts;
    for (std::size_t i = 0; i < matching.matches.size(); ++i) {
        if (results.submissions[i].identity.origin.site != Site::Moodle) continue;
        for (const std::size_t row : matching.matches[i].rows)
            ++counts[parse_moodle_status(layout.students[row].row[status]).state];
    }
    counts.erase("No submission");
    counts.erase("Draft (not submitted)");
    const auto commonest = std::max_element(
        counts.begin(), counts.end(), [](const auto& one, const auto& other) { return one.second < other.second; });
    return commonest == counts.end() ? "" : commonest->first;
}

double mark_for(const Marks& marks, const Scheme& scheme, const Layout& layout, FilledWorksheet& filled) {
    const double scaled = filled.scaled_to ? marks.score * layout.maximum / scheme.max_score : marks.score;
    const double mark = std::round(scaled * 100) / 100;
    if (!layout.refuses_bonus || layout.maximum <= 0 || mark <= layout.maximum) return mark;
    filled.capped.push_back(marks.identity.name);
    return layout.maximum;
}

std::string mark_cell(double mark, const Layout& layout, bool was_quoted) {
    std::string text = score_text(mark);
    if (layout.decimal_comma) std::replace(text.begin(), text.end(), '.', ',');
    return was_quoted || text.find(layout.separator) != std::string::npos ? '"' + text + '"' : text;
}

std::string name_list(std::string_view what, const std::vector<std::string>& names, std::size_t most) {
    if (names.empty()) return "";
    const std::size_t listed = std::min(most, names.size());
    return fmt::format("  {} ({}): {}{}\n", what, names.size(),
                       joined(std::span<const std::string>(names).first(listed), "; ", printable),
                       listed < names.size() ? fmt::format("; and {} more", names.size() - listed) : "");
}

}  // namespace

void check_worksheet(std::string_view bytes, const Scheme& scheme, std::string_view column) {
    find_layout(editable(bytes), scheme.title, column);
}

void read_lateness(std::string_view bytes, ClassResults& results, std::string_view column) {
    const Layout layout = find_layout(editable(bytes), results.scheme.title, column);
    const Matching matching = match_rows(layout, results.submissions);
    if (!matching.status) return;
    const std::size_t status_column = *matching.status;
    const std::string_view handed_in = state_of_handed_in_work(layout, status_column, matching, results);
    for (std::size_t i = 0; i < matching.matches.size(); ++i) {
        const std::vector<std::size_t>& rows = matching.matches[i].rows;
        if (rows.empty()) continue;
        const auto status_of = [&](std::size_t row) {
            return parse_moodle_status(layout.students[row].row[status_column]);
        };
        const MoodleStatus status = status_of(rows[0]);
        const bool submitted =
            status.state.starts_with("Submitted") || (!handed_in.empty() && status.state == handed_in);
        // One member of a team may have an extension.
        const bool shared = std::all_of(rows.begin(), rows.end(), [&](std::size_t row) {
            return status_of(row).has_delay == status.has_delay && status_of(row).seconds == status.seconds;
        });
        if (!submitted || !shared) continue;
        Identity& who = results.submissions[i].identity;
        who.lateness = status.has_delay ? Lateness::Late : Lateness::OnTime;
        who.seconds_late = status.seconds;
    }
}

FilledWorksheet fill_worksheet(std::string_view bytes, const ClassResults& results, std::string_view column) {
    const std::string text = editable(bytes);
    const Scheme& scheme = results.scheme;
    const Layout layout = find_layout(text, scheme.title, column);
    FilledWorksheet filled{
        .bytes = {}, .site = layout.site == Site::Moodle ? "Moodle" : "Canvas", .column = layout.header};
    filled.lacks_maximum = layout.maximum <= 0;
    if (layout.maximum > 0 && scheme.max_score > 0 && score_text(layout.maximum) != score_text(scheme.max_score)) {
        filled.scaled_to = layout.maximum;
    }
    const std::vector<const Marks*> owners = owners_of_rows(match_rows(layout, results.submissions), results, filled);
    std::size_t copied = 0;
    for (std::size_t i = 0; i < owners.size(); ++i) {
        const Student& student = layout.students[i];
        if (owners[i] == nullptr) continue;
        const double mark = mark_for(*owners[i], scheme, layout, filled);
        const std::string_view old = student.row[layout.column];
        if (!old.empty() && parse_number(old) != mark) filled.replaced.push_back(owners[i]->identity.name);

        // A row that stops short of the column is lengthened.
        const std::size_t last = std::min(layout.column, student.row.cells.size() - 1);
        const Cell& cell = student.row.cells[last];
        const std::size_t begin = last == layout.column ? cell.begin : cell.end;
        filled.bytes.append(text, copied, begin - copied).append(layout.column - last, layout.separator);
        filled.bytes += mark_cell(mark, layout, text[begin] == '"');
        copied = cell.end;
    }
    filled.bytes.append(text, copied);
    return filled;
}

std::string summary_of(const FilledWorksheet& worksheet) {
    constexpr std::size_t few = 10;
    std::string text =
        fmt::format("{} column {}: {} matched by id, {} by name\n", worksheet.site, quoted_name(worksheet.column),
                    worksheet.matched_by_id, worksheet.matched_by_name.size());
    if (worksheet.scaled_to) {
        text += fmt::format("  scaled to the sheet's maximum of {}\n", score_text(*worksheet.scaled_to));
    }
    if (worksheet.lacks_maximum) text += "  not scaled, as the sheet gives this column no maximum\n";
    if (!worksheet.submissions_without_row.empty()) {
        text += fmt::format("  NOT ENTERED, so enter these by hand ({}):\n", worksheet.submissions_without_row.size());
    }
    for (const std::string& line : worksheet.submissions_without_row) text += "    " + printable(line) + '\n';
    return text + name_list("matched by name", worksheet.matched_by_name, few) +
           name_list(worksheet.site == "Canvas"
                         ? "matched by id under another name; of a group, only this member is marked"
                         : "matched by id under another name",
                     worksheet.named_otherwise, worksheet.named_otherwise.size()) +
           name_list("no submission, so left as they were", worksheet.rows_without_submission, few) +
           name_list("cut to the maximum, as Moodle skips a higher mark", worksheet.capped, few) +
           name_list("had another mark, now replaced", worksheet.replaced, few);
}

}  // namespace damips::grading
