// Splices each submission's mark into its rows.
#include "tools/grader/reports/worksheet.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <span>
#include <utility>

#include "emulator/text/encoding.hpp"
#include "emulator/text/source.hpp"
#include "emulator/text/text.hpp"
#include "tools/grader/reports/comment_cell.hpp"
#include "tools/grader/reports/escaping.hpp"
#include "tools/grader/reports/lateness.hpp"
#include "tools/grader/reports/matching.hpp"
#include "tools/grader/reports/names.hpp"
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

std::vector<Marks> stand_ins(std::span<const Identity> students) {
    std::vector<Marks> marks;
    marks.reserve(students.size());
    for (const Identity& who : students) marks.push_back({.identity = who});
    return marks;
}

std::vector<std::size_t> unclaimed_rows(const Matching& matching) {
    std::vector<bool> claimed(matching.labels.size());
    for (const Match& match : matching.matches) {
        for (const std::size_t row : match.rows) claimed[row] = true;
        for (const std::size_t row : match.suspects) claimed[row] = true;
    }
    std::vector<std::size_t> rows;
    for (std::size_t row = 0; row < claimed.size(); ++row) {
        if (!claimed[row]) rows.push_back(row);
    }
    return rows;
}

// For each row, the submission that is theirs, if any.
std::vector<const Marks*> owners_of_rows(const Matching& matching, std::span<const Marks* const> handed_in,
                                         FilledWorksheet& filled) {
    std::vector<const Marks*> owners(matching.labels.size());
    for (std::size_t i = 0; i < matching.matches.size(); ++i) {
        const Match& match = matching.matches[i];
        const Identity& who = handed_in[i]->identity;
        for (const std::size_t row : match.rows) owners[row] = handed_in[i];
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
    return owners;
}

bool is_marked_by_hand(const Marks& marks) {
    return std::any_of(marks.items.begin(), marks.items.end(), [](const ItemMark& item) { return item.by_hand; }) ||
           std::any_of(marks.adjustments.begin(), marks.adjustments.end(),
                       [](const Adjustment& each) { return each.points != 0; });
}

void add_absent_owners(std::vector<const Marks*>& owners, const Matching& matching, const Layout& layout,
                       const ClassResults& results, FilledWorksheet& filled) {
    std::map<std::pair<std::string, std::string>, const Marks*> marked;
    for (const Marks& marks : results.submissions) {
        const Identity& who = marks.identity;
        if (!results.absent.contains(who.name) || !is_marked_by_hand(marks)) continue;
        marked[{who.site_id, who.site_id.empty() ? who.name : ""}] = &marks;
    }
    for (const std::size_t row : unclaimed_rows(matching)) {
        const std::string& id = layout.students[row].id;
        const auto found = marked.extract({id, id.empty() ? matching.labels[row] : ""});
        if (found) {
            owners[row] = found.mapped();
        } else {
            filled.rows_without_submission.push_back(matching.labels[row]);
        }
    }
}

// Moodle takes the number in a folder's name for a participant's, though a team's folder has the group's.
std::vector<Recipient> recipients_of(std::span<const Marks* const> owners, std::span<const Marks* const> handed_in,
                                     const Matching& matching, const Layout& layout) {
    std::vector<Recipient> recipients;
    std::set<std::string_view> ids;
    for (std::size_t row = 0; row < owners.size(); ++row) {
        const std::string& id = layout.students[row].id;
        if (!ids.insert(id).second || owners[row] == nullptr) continue;
        const Identity& who = owners[row]->identity;
        recipients.push_back({who.site_id == id ? who.origin.name : matching.labels[row], id, owners[row]});
    }
    const auto has = [&](Evidence evidence) {
        return std::any_of(matching.matches.begin(), matching.matches.end(),
                           [&](const Match& match) { return !match.rows.empty() && match.evidence == evidence; });
    };
    if (has(Evidence::Team) || !has(Evidence::IdAndName)) return recipients;
    // The download's numbers are participants', so these are only missing from a filtered sheet.
    for (std::size_t i = 0; i < handed_in.size(); ++i) {
        const Identity& who = handed_in[i]->identity;
        const Match& match = matching.matches[i];
        if (who.origin.site != Site::Moodle || who.site_id.empty() || !match.rows.empty() || !match.suspects.empty())
            continue;
        if (ids.insert(who.site_id).second) recipients.push_back({who.origin.name, who.site_id, handed_in[i]});
    }
    return recipients;
}

// Copies a sheet, with new text in some cells.
class Splicer {
public:
    Splicer(std::string_view text, char separator) : text_(text), separator_(separator) {}

    // Rows come in order. One that stops short of a column is lengthened.
    void replace(const Row& row, const std::map<std::size_t, std::string>& cells) {
        std::size_t last = row.cells.size() - 1;
        for (const auto& [column, replacement] : cells) {
            const bool exists = column < row.cells.size();
            const Cell& cell = exists ? row.cells[column] : row.cells.back();
            bytes_ += text_.substr(copied_, (exists ? cell.begin : cell.end) - copied_);
            if (!exists) bytes_.append(column - std::exchange(last, column), separator_);
            bytes_ += replacement;
            copied_ = cell.end;
        }
    }

    [[nodiscard]] std::string bytes() const { return bytes_ + std::string(text_.substr(copied_)); }

private:
    std::string_view text_;
    char separator_;
    std::string bytes_;
    std::size_t copied_ = 0;
};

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

Absentees absentees_of(std::string_view bytes, std::span<const Identity> handed_in, const Scheme& scheme,
                       std::string_view column) {
    const Layout layout = find_layout(editable(bytes), scheme.title, column);
    const Matching matching = match_rows(layout, stand_ins(handed_in));
    Absentees absentees{{}, std::none_of(matching.matches.begin(), matching.matches.end(), [](const Match& match) {
                            return match.rows.empty();
                        })};
    std::set<std::string> taken;
    for (const Identity& who : handed_in) taken.insert(who.name);
    for (const std::size_t row : unclaimed_rows(matching)) {
        const Student& student = layout.students[row];
        const std::string name = student.name.empty() ? "Participant" : as_utf8(student.name);
        absentees.students.push_back(
            {.name = claim_name(matching.labels[row], taken), .site_id = student.id, .origin = {layout.site, name}});
    }
    return absentees;
}

Site site_of_worksheet(std::string_view bytes) {
    try {
        return find_layout(editable(bytes), "", "").site;
    } catch (const WorksheetError&) {
        // Only Canvas's sheet can have several assignments, and so need a title.
        return bytes.empty() ? Site::None : Site::Canvas;
    }
}

FilledWorksheet fill_worksheet(std::string_view bytes, const ClassResults& results, std::string_view column,
                               const FeedbackWriter& feedback) {
    const std::string text = editable(bytes);
    const Scheme& scheme = results.scheme;
    const Layout layout = find_layout(text, scheme.title, column);
    FilledWorksheet filled{
        .bytes = {}, .site = layout.site == Site::Moodle ? "Moodle" : "Canvas", .column = layout.header};
    filled.lacks_maximum = layout.maximum <= 0;
    if (layout.maximum > 0 && scheme.max_score > 0 && score_text(layout.maximum) != score_text(scheme.max_score)) {
        filled.scaled_to = layout.maximum;
    }
    std::vector<const Marks*> handed_in;
    std::vector<Identity> identities;
    for (const Marks& marks : results.submissions) {
        if (!results.absent.contains(marks.identity.name))
            identities.push_back(handed_in.emplace_back(&marks)->identity);
    }
    const Matching matching = match_rows(layout, stand_ins(identities));
    std::vector<const Marks*> owners = owners_of_rows(matching, handed_in, filled);
    add_absent_owners(owners, matching, layout, results, filled);
    if (layout.site == Site::Moodle) filled.recipients = recipients_of(owners, handed_in, matching, layout);
    Splicer splicer(text, layout.separator);
    for (std::size_t i = 0; i < owners.size(); ++i) {
        const Student& student = layout.students[i];
        if (owners[i] == nullptr) continue;
        const double mark = mark_for(*owners[i], scheme, layout, filled);
        const std::string_view old = student.row[layout.column];
        if (!old.empty() && parse_number(old) != mark) filled.replaced.push_back(owners[i]->identity.name);

        const bool quoted =
            layout.column < student.row.cells.size() && text[student.row.cells[layout.column].begin] == '"';
        std::map<std::size_t, std::string> cells = {{layout.column, mark_cell(mark, layout, quoted)}};
        if (feedback && layout.comments) {
            cells[*layout.comments] = comment_cell(student.row[*layout.comments], feedback(scheme, *owners[i]));
            filled.has_comments = true;
        }
        splicer.replace(student.row, cells);
    }
    filled.bytes = splicer.bytes();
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
    if (worksheet.has_comments) text += "  with each student's feedback in the column for comments\n";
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
