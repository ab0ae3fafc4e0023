// Finds each submission's rows, by id and then by name, and splices its mark into them.
#include "tools/grader/reports/worksheet.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <span>
#include <unordered_map>

#include "emulator/text/encoding.hpp"
#include "emulator/text/source.hpp"
#include "emulator/text/text.hpp"
#include "tools/grader/reports/escaping.hpp"
#include "tools/grader/reports/names.hpp"
#include "tools/grader/reports/reports.hpp"
#include "tools/grader/reports/worksheet_layout.hpp"

namespace damips::grading {
namespace {

using namespace reports;
using Rows = std::vector<std::size_t>;

// Neither site reads UTF-16, so such a sheet is converted.
std::string editable(std::string_view bytes) {
    return is_utf16(bytes) ? decode_text(std::string(bytes)) : std::string(bytes);
}

std::string in_any_order(std::string_view name) {
    std::vector<std::string> words = folded_words(name);
    std::sort(words.begin(), words.end());
    return joined(words, " ", [](const std::string& word) { return word; });
}

class Index {
public:
    void add(const std::string& key, std::size_t row) {
        if (key.empty()) return;
        Rows& rows = rows_[key];
        if (rows.empty() || rows.back() != row) rows.push_back(row);
    }

    const Rows& operator[](const std::string& key) { return rows_[key]; }

private:
    std::unordered_map<std::string, Rows> rows_;
};

// For each student, the submission that is theirs, if any. A name counts only if it fits one row, and no other
// submission wants that row: a wrong mark is worse than a reported gap.
std::vector<const Marks*> match(const Layout& layout, const ClassResults& results, FilledWorksheet& filled) {
    Index ids, groups, names;
    for (std::size_t row = 0; row < layout.students.size(); ++row) {
        const Student& student = layout.students[row];
        ids.add(student.id, row);
        groups.add(folded(student.group), row);
        for (const std::string& key : {folded(student.name), in_any_order(student.name), student.id})
            names.add(key, row);
        for (const std::string& alias : student.aliases) names.add(folded(alias), row);
    }
    std::vector<const Marks*> owners(layout.students.size());
    std::vector<std::pair<const Marks*, std::optional<std::size_t>>> by_name;
    std::vector<std::size_t> claims(owners.size());
    for (const Marks& marks : results.submissions) {
        const Identity& who = marks.identity;
        // A team's download carries the group's number, which may also be some participant's.
        const Rows& team = groups[folded(who.name)];
        const Rows& rows = team.empty() ? ids[who.site_id] : team;
        if (!rows.empty() && owners[rows[0]] == nullptr) {
            for (const std::size_t row : rows) owners[row] = &marks;
            if (team.empty()) ++filled.matched_by_id;
            if (!team.empty()) filled.matched_by_name.push_back(who.name);
            continue;
        }
        const Rows& reordered = names[in_any_order(who.name)];
        const Rows& named = reordered.empty() ? names[folded(who.name)] : reordered;
        by_name.emplace_back(&marks, std::nullopt);
        if (named.size() != 1) continue;
        by_name.back().second = named[0];
        ++claims[named[0]];
    }
    for (const auto& [marks, row] : by_name) {
        const bool sure = row && claims[*row] == 1 && owners[*row] == nullptr;
        if (sure) owners[*row] = marks;
        (sure ? filled.matched_by_name : filled.submissions_without_row).push_back(marks->identity.name);
    }
    return owners;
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

FilledWorksheet fill_worksheet(std::string_view bytes, const ClassResults& results, std::string_view column) {
    const std::string text = editable(bytes);
    const Scheme& scheme = results.scheme;
    const Layout layout = find_layout(text, scheme.title, column);
    FilledWorksheet filled{.bytes = {}, .site = layout.site, .column = layout.header};
    filled.lacks_maximum = layout.maximum <= 0;
    if (layout.maximum > 0 && scheme.max_score > 0 && score_text(layout.maximum) != score_text(scheme.max_score)) {
        filled.scaled_to = layout.maximum;
    }
    const std::vector<const Marks*> owners = match(layout, results, filled);
    std::size_t copied = 0;
    for (std::size_t i = 0; i < owners.size(); ++i) {
        const Student& student = layout.students[i];
        if (owners[i] == nullptr) {
            filled.rows_without_submission.push_back(student.name.empty() ? student.id : student.name);
            continue;
        }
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
    return text + name_list("matched by name", worksheet.matched_by_name, few) +
           name_list("NOT ENTERED, as no single row fits", worksheet.submissions_without_row,
                     worksheet.submissions_without_row.size()) +
           name_list("no submission, so left as they were", worksheet.rows_without_submission, few) +
           name_list("cut to the maximum, as Moodle skips a higher mark", worksheet.capped, few) +
           name_list("had another mark, now replaced", worksheet.replaced, few);
}

}  // namespace damips::grading
