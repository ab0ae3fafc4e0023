// Reading goes on after a mistake, so that all are seen at once.
#include "tools/grader/reports/hand_marks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>

#include "emulator/text/encoding.hpp"
#include "emulator/text/text.hpp"
#include "tools/grader/reports/escaping.hpp"
#include "tools/grader/reports/lateness.hpp"
#include "tools/grader/reports/names.hpp"
#include "tools/grader/reports/reports.hpp"
#include "tools/grader/reports/roster.hpp"
#include "tools/grader/reports/sheet.hpp"

namespace damips::grading {
namespace {

using namespace reports;

enum Column : std::uint8_t { SubmissionColumn, ItemColumn, Points, Comment, Extension, Delay };
constexpr std::array<std::string_view, 6> headers = {"submission", "item", "points", "comment", "extension", "delay"};
constexpr const char* usual_header = "the first row names the columns: submission,item,points,comment";

std::optional<Column> column_called(std::string_view header) {
    const std::string word = folded(header);
    for (std::size_t at = 0; at < headers.size(); ++at) {
        if (word == headers[at] || word == std::string(headers[at]) + 's') return static_cast<Column>(at);
    }
    return std::nullopt;
}

// Without the quote that keeps a spreadsheet from taking it for a formula.
std::string_view unguarded(std::string_view text) {
    const bool guarded = text.size() > 1 && text[0] == '\'' && text.find_first_of("=+-@", 1) == 1;
    return text.substr(guarded ? 1 : 0);
}

std::optional<double> plain_number(std::string_view text) {
    return text.find_first_of(".,") == text.find_last_of(".,") ? parse_number(text) : std::nullopt;
}

std::optional<double> signed_number(std::string_view text) {
    if (text.starts_with('\'')) text.remove_prefix(1);
    for (const std::string_view minus : {"-", "\u2212", "\u2013"}) {
        if (!text.starts_with(minus)) continue;
        const std::optional<double> size = plain_number(text.substr(minus.size()));
        return size ? std::optional(-*size) : std::nullopt;
    }
    return plain_number(text.substr(text.starts_with('+') ? 1 : 0));
}

// time = number | { number unit }, where a unit may be cut short and a lone number is days.
std::optional<std::uint64_t> seconds_in(std::string_view text) {
    constexpr std::array<std::pair<std::string_view, double>, 6> units = {
        {{"days", 86'400}, {"hours", 3'600}, {"minutes", 60}, {"mins", 60}, {"seconds", 1}, {"years", 31'536'000}}};
    constexpr double longest = 1e9;
    const auto take = [&text](std::size_t size) {
        const std::string_view word = text.substr(0, size);
        text = trim(text.substr(word.size()), " ");
        return word;
    };
    double seconds = plain_number(text).value_or(0) * units[0].second;
    for (const bool has_units = !plain_number(text); has_units && !text.empty();) {
        const std::optional<double> count = plain_number(take(text.find_first_not_of("0123456789.,")));
        const std::string word = lower_case(take(text.find_first_of(" 0123456789")));
        const auto unit =
            std::find_if(units.begin(), units.end(), [&](const auto& each) { return each.first.starts_with(word); });
        if (!count || word.empty() || unit == units.end()) return std::nullopt;
        seconds += *count * unit->second;
    }
    return seconds > longest ? std::nullopt : std::optional(static_cast<std::uint64_t>(std::llround(seconds)));
}

class Reader {
public:
    Reader(HandMarks& result, const Scheme& scheme, std::span<const Identity> students, Severity stranger)
        : result_(result),
          scheme_(scheme),
          students_(students),
          stranger_(stranger),
          class_(students),
          items_(scheme) {}

    void read(std::string_view text) {
        constexpr std::size_t most_title_rows = 20;
        for (const char separator : {',', ';', '\t', '|'}) {
            const Sheet sheet = parse_sheet(text, separator);
            for (std::size_t top = 0; top < std::min(sheet.rows.size(), most_title_rows); ++top) {
                const std::vector<Cell>& cells = sheet.rows[top].cells;
                const auto is_known = [](const Cell& cell) { return column_called(cell.text).has_value(); };
                if (std::count_if(cells.begin(), cells.end(), is_known) >= 2) return read_table(sheet, top);
            }
        }
        report({.text = {}, .end = std::min(text.find('\n'), text.size())}, {"no-header", "the file has no header"},
               usual_header);
    }

private:
    static Span span_of(const Cell& cell) {
        return {0, static_cast<std::uint32_t>(cell.begin), static_cast<std::uint32_t>(cell.end - cell.begin)};
    }

    void report(const Cell& cell, Message message, std::string help = {}, Severity severity = Severity::Error) {
        result_.diagnostics.push_back(
            {.severity = severity, .span = span_of(cell), .message = std::move(message), .help = std::move(help)});
    }

    // Finding a suggestion takes a pass over the class, and only the first few mistakes are shown.
    [[nodiscard]] std::string advice(const Roster& roster, std::string_view name, std::string otherwise) const {
        constexpr std::size_t most_advised = 50;
        std::string text = result_.diagnostics.size() < most_advised ? roster.advice(name) : "";
        return text.empty() ? std::move(otherwise) : std::move(text);
    }

    void read_table(const Sheet& sheet, std::size_t top) {
        if (const auto at = sheet.open_quote) {
            return report({.text = {}, .begin = *at, .end = *at + 1}, {"open-quote", "this quote is never closed"});
        }
        separator_ = sheet.separator;
        const Row& header = sheet.rows[top];
        read_header(header);
        if (!result_.diagnostics.empty()) return;
        for (const Row& row : std::span(sheet.rows).subspan(top + 1)) {
            const auto repeats = [&](const std::optional<std::size_t>& at) { return !at || row[*at] == header[*at]; };
            if (!std::all_of(columns_.begin(), columns_.end(), repeats) && fits(row, header)) read_row(row);
        }
    }

    // The teacher's other columns are ignored, unless one may be ours under a wrong name.
    void read_header(const Row& header) {
        std::vector<const Cell*> others;
        for (std::size_t at = 0; at < header.cells.size(); ++at) {
            const Cell& cell = header.cells[at];
            if (const std::optional<Column> column = column_called(cell.text)) {
                if (columns_[*column]) report(cell, {"column-twice", "two columns are called {}", Quoted{cell.text}});
                columns_[*column] = at;
            } else if (!cell.text.empty()) {
                others.push_back(&cell);
            }
        }
        for (const Cell* cell : others) {
            Speller speller(cell->text);
            for (std::size_t column = 0; column < headers.size(); ++column) {
                if (!columns_[column]) speller.offer(headers[column]);
            }
            if (speller.best().empty()) continue;
            report(*cell, {"unknown-column", "unknown column {}", Quoted{cell->text}}, did_you_mean(speller.best()));
        }
        for (const Column column : {SubmissionColumn, ItemColumn, Points}) {
            if (columns_[column] || !result_.diagnostics.empty()) continue;
            if (column != SubmissionColumn && others.empty()) continue;
            report(header.cells[0], {"column-missing", "there is no column {}", Quoted{headers[column]}}, usual_header);
        }
    }

    // A separator that lacks its quotes moves the rest of the row along.
    bool fits(const Row& row, const Row& header) {
        for (std::size_t at = header.cells.size(); at < row.cells.size(); ++at) {
            if (row[at].empty()) continue;
            report(row.cells[at], {"row-too-long", "this row has more cells than the header"},
                   fmt::format("put double quotes around a cell that holds `{}`", separator_));
            return false;
        }
        const Cell points = cell_of(row, Points);
        const Cell comment = cell_of(row, Comment);
        const bool split = separator_ == ',' && comment.begin == points.end + 1 && signed_number(points.text) &&
                           points.text.find_first_of(".,") == std::string::npos && parse_unsigned(comment.text) &&
                           comment.end - comment.begin == comment.text.size();
        if (split) {
            report(points,
                   {"split-number", "this may be the number {},{} or a mark and a comment", points.text, comment.text},
                   "write the number with a decimal point, or put the comment in double quotes");
        }
        return !split;
    }

    [[nodiscard]] Cell cell_of(const Row& row, Column column) const {
        const std::optional<std::size_t> at = columns_[column];
        return at && *at < row.cells.size() ? row.cells[*at] : Cell{"", row.cells[0].begin, row.cells[0].begin};
    }

    void read_row(const Row& row) {
        const Cell item = cell_of(row, ItemColumn);
        HandMark mark{.comment = std::string(unguarded(cell_of(row, Comment).text))};
        const std::string name = read_student(cell_of(row, SubmissionColumn));
        if (!item.text.empty()) mark.item = read_item(item);
        mark.points = read_points(cell_of(row, Points), mark.item);
        mark.extension = read_time(cell_of(row, Extension), true);
        mark.delay = read_time(cell_of(row, Delay), false);
        if (name.empty() || (!item.text.empty() && !mark.item)) return;
        if (!mark.points && mark.comment.empty() && !mark.extension && !mark.delay) return;

        if (mark.item) {
            refuse_repeat(item, name, quoted_name(scheme_.items[*mark.item].name));
        } else if (mark.points || !mark.comment.empty()) {
            refuse_repeat(cell_of(row, SubmissionColumn), name, "the same points and comment",
                          score_text(mark.points.value_or(0)) + ' ' + mark.comment);
        }
        if (mark.extension) refuse_repeat(cell_of(row, Extension), name, "an extension");
        if (mark.delay) refuse_repeat(cell_of(row, Delay), name, "a delay");
        if (mark.item && scheme_.items[*mark.item].hidden && !mark.comment.empty()) {
            report(cell_of(row, Comment), {"hidden-comment", "students do not see a comment on a hidden test"},
                   "to tell them, put it in a row with no item", Severity::Warning);
        }
        result_.by_submission[name].push_back(std::move(mark));
    }

    std::string read_student(const Cell& cell) {
        const std::vector<std::size_t> found = class_.find(cell.text);
        if (found.size() == 1) return students_[found[0]].name;
        if (cell.text.empty()) {
            report(cell, {"no-submission", "this row names no submission"}, "write the name in every row");
        } else if (found.empty()) {
            report(cell, {"unknown-submission", "there is no submission {}", Quoted{cell.text}},
                   advice(class_, cell.text, "use the names in the first column of grades.csv"), stranger_);
        } else {
            report(cell, {"ambiguous-submission", "more than one submission is called {}", Quoted{cell.text}},
                   class_.advice(cell.text));
        }
        return found.empty() && stranger_ == Severity::Warning ? std::string(unguarded(cell.text)) : "";
    }

    std::optional<std::size_t> read_item(const Cell& cell) {
        const std::vector<std::size_t> found = items_.find(cell.text);
        if (found.size() == 1) return found[0];
        const bool about_time = column_called(cell.text) == Extension || folded(cell.text) == "late";
        report(cell, {"unknown-item", "the assignment has no item {}", Quoted{cell.text}},
               about_time ? "an extension goes in a column called `extension`, which holds such as `2 days`"
                          : advice(items_, cell.text, "name an item as grades.csv does, or none to add to the total"));
        return std::nullopt;
    }

    std::optional<double> read_points(const Cell& cell, std::optional<std::size_t> place) {
        constexpr double most_points = 1e6;
        constexpr double thousand = 1000;
        if (cell.text.empty()) return std::nullopt;
        const std::optional<double> points = signed_number(cell.text);
        const Item* item = place ? &scheme_.items[*place] : nullptr;
        const std::size_t point = cell.text.find_first_of(".,");
        if (!points || std::abs(*points) > most_points) {
            report(cell, {"bad-points", "{} is not a number of points", Quoted{cell.text}},
                   "write such as 3, 2.5 or -1");
        } else if (point != std::string::npos && point + 4 == cell.text.size() && std::abs(*points) >= 1 &&
                   std::abs(*points) * thousand <= (item != nullptr ? item->points : scheme_.max_score)) {
            report(cell, {"ambiguous-points", "{} may have decimals or thousands", Quoted{cell.text}},
                   "write thousands with no separator, and decimals with two or four digits");
        } else if (item != nullptr && (*points < 0 || *points > item->points)) {
            report(cell,
                   {"points-out-of-range", "{} is marked from 0 to {}, so it cannot get {}", Quoted{item->name},
                    score_text(item->points), score_text(*points)},
                   "to add to the total or take from it, leave the item empty");
        }
        // As every report shows it, so that the parts add up.
        return points ? std::optional(std::round(*points * 1e4) / 1e4) : std::nullopt;
    }

    std::optional<std::uint64_t> read_time(const Cell& cell, bool may_be_endless) {
        if (cell.text.empty()) return std::nullopt;
        if (may_be_endless && lower_case(cell.text) == "all") return endless_extension;
        const std::optional<std::uint64_t> seconds = seconds_in(cell.text);
        if (!seconds) {
            report(cell, {"bad-time", "{} is not a length of time", Quoted{cell.text}},
                   fmt::format("write such as `2 days` or `36 hours`{}", may_be_endless ? ", or `all`" : ""));
        }
        return seconds;
    }

    void refuse_repeat(const Cell& cell, const std::string& name, const std::string& what, std::string detail = {}) {
        const auto [first, is_new] = seen_.emplace(std::tuple(name, what, std::move(detail)), span_of(cell));
        if (is_new) return;
        report(cell,
               {"row-twice", "{} already has a row for {}, on line {}", Quoted{name}, what,
                result_.sources[0].line_at(first->second.offset)},
               "keep one of the two");
    }

    HandMarks& result_;
    const Scheme& scheme_;
    std::span<const Identity> students_;
    Severity stranger_;
    Roster class_;
    Roster items_;
    char separator_ = ',';
    std::array<std::optional<std::size_t>, headers.size()> columns_{};
    std::map<std::tuple<std::string, std::string, std::string>, Span> seen_;
};

std::string comment_text(std::string_view comment) {
    std::string cell = comment.find_first_of("=+-@") == 0 ? "\"'" : "\"";
    for (const char byte : comment) cell.append(byte == '"' ? 2 : 1, byte);
    return comment.empty() ? "" : cell + '"';
}

// Three decimals could be taken for thousands.
std::string points_text(std::optional<double> points) {
    const std::string text = points ? score_text(*points) : "";
    return text.size() > 4 && text[text.size() - 4] == '.' ? text + '0' : text;
}

std::string time_text(std::optional<std::uint64_t> seconds) {
    if (!seconds) return "";
    if (*seconds == endless_extension) return "all";
    return *seconds == 0 ? "0" : duration_text(*seconds);
}

}  // namespace

std::string write_hand_marks(const HandMarks& marks, const Scheme& scheme) {
    std::string csv = joined(headers, ",", [](std::string_view header) { return header; }) + '\n';
    for (const auto& [name, rows] : marks.by_submission) {
        for (const HandMark& row : rows) {
            csv += fmt::format("{},{},{},{},{},{}\n", csv_cell(name),
                               row.item ? csv_cell(scheme.items.at(*row.item).name) : "", points_text(row.points),
                               comment_text(row.comment), time_text(row.extension), time_text(row.delay));
        }
    }
    return csv;
}

HandMarks read_hand_marks(const std::string& path, const std::string& bytes, const Scheme& scheme,
                          std::span<const Identity> students, Severity stranger) {
    HandMarks result;
    if (is_workbook(bytes)) {
        result.diagnostics.push_back(
            {.message = {"workbook", "`{}` is a workbook or an archive", path}, .help = "save it as CSV"});
        return result;
    }
    result.sources.emplace_back(path, as_utf8(decode_text(bytes)));
    Reader(result, scheme, students, stranger).read(result.sources[0].text());
    return result;
}

}  // namespace damips::grading
