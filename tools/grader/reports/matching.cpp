// Each submission claims rows, by its team, its id or its exact name; then rows with two claims are given up.
// A number alone proves little: Moodle names a team's folder like a student's, but with the group's id. So a loose
// comparison of names may confirm an id or cast doubt on it, though it never chooses a row.
#include "tools/grader/reports/matching.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <iterator>
#include <unordered_map>

#include "emulator/text/encoding.hpp"
#include "emulator/text/text.hpp"
#include "tools/grader/reports/escaping.hpp"
#include "tools/grader/reports/lateness.hpp"
#include "tools/grader/reports/names.hpp"
#include "tools/grader/reports/worksheet_table.hpp"

namespace damips::grading::reports {
namespace {

using Rows = std::vector<std::size_t>;

class Index {
public:
    // Rows are added in order.
    void add(const std::string& key, std::size_t row) {
        if (key.empty()) return;
        Rows& rows = rows_[key];
        if (rows.empty() || rows.back() != row) rows.push_back(row);
    }

    const Rows& operator[](const std::string& key) const {
        const auto found = rows_.find(key);
        return found == rows_.end() ? none_ : found->second;
    }

private:
    std::unordered_map<std::string, Rows> rows_;
    Rows none_;
};

Rows either(const Rows& one, const Rows& other) {
    Rows rows;
    std::set_union(one.begin(), one.end(), other.begin(), other.end(), std::back_inserter(rows));
    return rows;
}

// With each run of `blanks` as one space, and without the bytes of `dropped`.
std::string respaced(std::string_view text, std::string_view blanks, std::string_view dropped) {
    std::string result;
    for (const char byte : text) {
        if (blanks.find(byte) == std::string_view::npos) {
            if (dropped.find(byte) == std::string_view::npos) result += byte;
        } else if (!result.ends_with(' ')) {
            result += ' ';
        }
    }
    return std::string(trim(result, " "));
}

// A file name has its own ways to part words.
std::string as_words(std::string_view name) { return respaced(spelling(name), " _-.,", ""); }

// What is left of a group's name once Moodle has escaped it for HTML and cleaned it for a file name.
std::string as_in_download(std::string_view group) {
    constexpr std::string_view escaped_ampersand = "amp;";
    std::string name;
    for (const char byte : group) {
        name += byte;
        if (name.ends_with(escaped_ampersand)) name.resize(name.size() - escaped_ampersand.size());
    }
    return respaced(name, " _", "&<>\"`|':\\/");
}

// Whether a wrong encoding or another form of accents could have made one name of the other.
bool differ_by_encoding(std::string_view one, std::string_view other) {
    const auto consonants = [](std::string_view name) {
        std::string kept = lower_case(name);
        std::erase_if(kept, [](char c) {
            return !is_digit(c) && (!is_letter(c) || std::string_view("aeiouy").find(c) != std::string_view::npos);
        });
        return kept;
    };
    const auto beyond_ascii = [](char c) { return static_cast<unsigned char>(c) >= 0x80; };
    constexpr std::size_t fewest_consonants = 3;
    return std::any_of(one.begin(), one.end(), beyond_ascii) && consonants(one).size() >= fewest_consonants &&
           consonants(one) == consonants(other);
}

// Some sites put a login before the name, and Moodle before 4.1 the group, in a folder for each member.
bool resembles(std::string_view download, std::string_view sheet) {
    const std::vector<std::string> words = sorted_words(download);
    const std::vector<std::string> name = sorted_words(sheet);
    if (name.empty()) return false;
    return folded(download) == folded(sheet) || differ_by_encoding(download, sheet) ||
           spelling(download).ends_with('-' + spelling(sheet)) ||
           (name.size() > 1 && std::includes(words.begin(), words.end(), name.begin(), name.end()));
}

// Under blind marking a download has the word of "Participant 11" in place of the name.
bool is_blind_name(std::string_view download, const Student& student) {
    const std::size_t dash = download.rfind('-');
    const std::string word = folded(dash == std::string_view::npos ? download : download.substr(dash + 1));
    return !student.identifier.empty() && (word == "participant" || word + student.id == folded(student.identifier));
}

Match doubtful(std::string_view doubt, Rows suspects) {
    // More than a few are no help, and would cost time for each submission.
    constexpr std::size_t most_suspects = 50;
    suspects.resize(std::min(suspects.size(), most_suspects));
    return {.doubt = doubt, .suspects = std::move(suspects)};
}

class Matcher {
public:
    Matcher(const Layout& layout, std::span<const Marks> submissions) : layout_(layout), submissions_(submissions) {
        for (std::size_t row = 0; row < layout.students.size(); ++row) index(layout.students[row], row);
        shared_word_ = word_in_place_of_names();
        for (const Marks& marks : submissions) survey(marks.identity);
        find_group_column();
    }

    [[nodiscard]] Matching matching() const {
        std::vector<Match> matches;
        matches.reserve(submissions_.size());
        for (const Marks& marks : submissions_) matches.push_back(claim(marks.identity));
        give_up_shared_rows(matches);
        std::optional<std::size_t> status = layout_.status;
        // The status stands before the group, unless dates come between.
        if (!status && group_column_ && !may_hold_dates(*group_column_ - 1)) status = *group_column_ - 1;
        return {std::move(matches), labels(), status};
    }

private:
    void index(const Student& student, std::size_t row) {
        ids_.add(student.id, row);
        for (const std::string& name : {student.name, student.given_name_first, student.identifier}) {
            exact_names_.add(as_utf8(name), row);
            names_.add(as_words(name), row);
            loose_names_.add(folded(name), row);
            loose_names_.add(in_any_order(name), row);
        }
        for (const std::size_t column : layout_.logins) {
            const std::string_view login = student.row[column];
            logins_.add(spelling(login), row);
            logins_.add(spelling(login.substr(0, login.find('@'))), row);
        }
    }

    // A blind download need not be in the sheet's language, but it calls everyone the same.
    [[nodiscard]] std::string word_in_place_of_names() const {
        std::vector<std::string_view> names;
        for (const Marks& marks : submissions_) {
            if (layout_.site == Site::Moodle && has_sheets_id(marks.identity))
                names.emplace_back(marks.identity.origin.name);
        }
        if (names.size() < 2 || std::adjacent_find(names.begin(), names.end(), std::not_equal_to()) != names.end())
            return "";
        const std::string word = folded(names[0]);
        for (const std::size_t column : layout_.groups) {
            for (const Student& student : layout_.students) {
                if (folded(student.row[column]) == word) return "";
            }
        }
        return folded_words(names[0]).size() == 1 && loose_names_[word].empty() ? std::string(names[0]) : "";
    }

    [[nodiscard]] bool is_blind(const Identity& who, const Student& student) const {
        return is_blind_name(who.origin.name, student) || (!shared_word_.empty() && who.origin.name == shared_word_);
    }

    // What the download as a whole says of its numbers.
    void survey(const Identity& who) {
        const std::string& name = who.origin.name;
        if (who.origin.site == Site::None && parse_unsigned(name) && ids_[name].empty()) numbers_are_ids_ = false;
        if (!has_sheets_id(who)) return;
        ++with_id_;
        if (!ids_[who.site_id].empty()) ++ids_in_sheet_;
        if (is_confirmed(who)) ++confirmed_;
        if (named_rows(who).size() == 1) ++named_in_sheet_;
        blind_ = blind_ || (is_confirmed(who) && is_blind(who, layout_.students[ids_[who.site_id][0]]));
    }

    // A download is either of teams or of students, so the column must name at least as many as are students.
    void find_group_column() {
        for (const std::size_t column : layout_.groups) {
            Index groups;
            for (std::size_t row = 0; row < layout_.students.size(); ++row) {
                const std::string name = as_in_download(as_utf8(layout_.students[row].row[column]));
                groups.add(name, row);
                groups.add('/' + spelling(name), row);
            }
            std::size_t teams = 0;
            std::size_t students = 0;
            for (const Marks& marks : submissions_) {
                const Identity& who = marks.identity;
                // A marker's name may be a student's too.
                const bool student = !layout_.surely_grouped && (is_confirmed(who) || !similar_rows(who).empty());
                const bool team = !members(groups, who).empty();
                if (team && !student) ++teams;
                if (student && !team) ++students;
                if (team) ++named_in_groups_;
            }
            if (teams == 0 || teams < students) continue;
            group_column_ = column;
            groups_ = std::move(groups);
            return;
        }
    }

    // No name in a download has a slash, which here marks the keys that ignore case.
    static const Rows& members(const Index& groups, const Identity& who) {
        const std::string name = as_in_download(who.origin.name);
        return groups[name].empty() && !name.empty() ? groups['/' + spelling(name)] : groups[name];
    }

    [[nodiscard]] bool has_sheets_id(const Identity& who) const {
        return who.origin.site == layout_.site && !who.site_id.empty() && !who.origin.anonymous;
    }

    [[nodiscard]] bool is_confirmed(const Identity& who) const {
        if (!has_sheets_id(who) || ids_[who.site_id].empty()) return false;
        const Student& student = layout_.students[ids_[who.site_id][0]];
        return resembles(who.origin.name, student.name) || is_blind(who, student);
    }

    [[nodiscard]] Rows named_rows(const Identity& who) const {
        const std::string& name = who.origin.name;
        const Rows& named = exact_names_[name].empty() ? names_[as_words(name)] : exact_names_[name];
        // These sites write a name, which can be another's login only by chance.
        if (who.origin.site == Site::Moodle || who.origin.site == Site::Canvas) return named;
        const Rows rows = either(named, logins_[spelling(name)]);
        return who.origin.site == Site::None && numbers_are_ids_ ? either(rows, ids_[name]) : rows;
    }

    [[nodiscard]] Rows similar_rows(const Identity& who) const {
        return either(loose_names_[folded(who.origin.name)], loose_names_[in_any_order(who.origin.name)]);
    }

    [[nodiscard]] Match claim(const Identity& who) const {
        if (who.origin.anonymous)
            return doubtful("the download is anonymous; post the grades and download it again", {});
        if (group_column_ && !members(groups_, who).empty()) return claim_team(who, *group_column_);
        if (has_sheets_id(who)) return claim_by_id(who);
        return claim_by_name(who);
    }

    [[nodiscard]] Match claim_team(const Identity& who, std::size_t column) const {
        const Rows& rows = members(groups_, who);
        const auto group = [&](std::size_t row) { return layout_.students[row].row[column]; };
        if (std::any_of(rows.begin(), rows.end(), [&](std::size_t row) { return group(row) != group(rows[0]); })) {
            return doubtful("two groups have this name in a download", rows);
        }
        if (who.origin.site != Site::Moodle && !named_rows(who).empty() && named_rows(who) != rows) {
            return doubtful("both a group and a student have this name", either(rows, named_rows(who)));
        }
        return {.rows = rows, .evidence = Evidence::Team};
    }

    [[nodiscard]] Match claim_by_id(const Identity& who) const {
        const Rows& rows = ids_[who.site_id];
        const auto name = [&](std::size_t row) { return layout_.students[row].name; };
        if (std::any_of(rows.begin(), rows.end(), [&](std::size_t row) { return name(row) != name(rows[0]); })) {
            return doubtful("two students have its id", rows);
        }
        if (is_confirmed(who)) return {.rows = rows, .evidence = Evidence::IdAndName};
        if (group_column_) return doubtful("no group has this name", {});
        if (rows.empty()) {
            // Moodle numbers participants anew for each assignment. One stray id is more likely a namesake's.
            const Rows named = named_rows(who);
            const bool other_numbering = ids_in_sheet_ == 0 && named_in_sheet_ > 1 && named_in_groups_ == 0;
            if (other_numbering || (named.size() == 1 && layout_.students[named[0]].id.empty()))
                return claim_by_name(who);
            return doubtful("no row has its id", similar_rows(who));
        }
        if (Rows similar = similar_rows(who); !similar.empty()) {
            return doubtful("its id and its name are in different rows", std::move(similar));
        }
        // Canvas names a group's work after the group, with the id of one member.
        if (layout_.site == Site::Canvas && who.origin.ambiguous_id)
            return doubtful("its id cannot be told from its name", {});
        if (layout_.site == Site::Moodle && !is_renamed_student(who, layout_.students[rows[0]])) {
            return doubtful("the row with its id lacks this name, so the id may be a group's", {});
        }
        return {.rows = rows, .evidence = Evidence::IdAlone};
    }

    // The rest of the download must show that its ids are those of participants.
    [[nodiscard]] bool is_renamed_student(const Identity& who, const Student& student) const {
        if (confirmed_ == 0 || blind_ || named_in_groups_ > 0) return false;
        const std::vector<std::string> words = sorted_words(who.origin.name);
        const std::vector<std::string> name = sorted_words(student.name);
        constexpr std::size_t ample = 4;
        return confirmed_ >= ample * (with_id_ - confirmed_) ||
               std::any_of(words.begin(), words.end(), [&](const std::string& word) {
                   return word.size() > 1 && !is_digit(word[0]) && std::binary_search(name.begin(), name.end(), word);
               });
    }

    [[nodiscard]] Match claim_by_name(const Identity& who) const {
        Rows rows = named_rows(who);
        if (rows.empty()) return doubtful("no row has exactly this name", similar_rows(who));
        if (rows.size() > 1) return doubtful("more than one row has this name", std::move(rows));
        return {.rows = std::move(rows)};
    }

    // What the site says outweighs the name of a plain folder.
    void give_up_shared_rows(std::vector<Match>& matches) const {
        std::vector<std::size_t> claims(layout_.students.size());
        std::vector<std::size_t> sites_claims(claims.size());
        const auto is_sites = [&](std::size_t i) { return submissions_[i].identity.origin.site == layout_.site; };
        for (std::size_t i = 0; i < matches.size(); ++i) {
            for (const std::size_t row : matches[i].rows) {
                ++claims[row];
                if (is_sites(i)) ++sites_claims[row];
            }
        }
        for (std::size_t i = 0; i < matches.size(); ++i) {
            const Rows& rows = matches[i].rows;
            const std::vector<std::size_t>& rivals = is_sites(i) ? sites_claims : claims;
            if (std::any_of(rows.begin(), rows.end(), [&](std::size_t row) { return rivals[row] > 1; })) {
                matches[i] = doubtful("another submission fits the same row", rows);
            }
        }
    }

    [[nodiscard]] bool may_hold_dates(std::size_t column) const {
        return std::any_of(layout_.students.begin(), layout_.students.end(), [&](const Student& student) {
            const std::string_view state = parse_moodle_status(student.row[column]).state;
            return state.empty() || std::any_of(state.begin(), state.end(), is_digit);
        });
    }

    // In a translated sheet, only the download or the values show whether the second column has names or a status.
    [[nodiscard]] bool has_names() const {
        if (layout_.surely_named || (confirmed_ > 0 && !blind_)) return true;
        return !blind_ && group_column_ != 2U && tells_students_apart(layout_.students, 1);
    }

    [[nodiscard]] std::vector<std::string> labels() const {
        const bool named = has_names();
        std::vector<std::string> labels;
        labels.reserve(layout_.students.size());
        for (const Student& student : layout_.students) {
            const bool shared = exact_names_[as_utf8(student.name)].size() > 1 && !student.id.empty();
            const std::string label = shared ? fmt::format("{} ({})", student.label, student.id) : student.label;
            labels.push_back(as_utf8(named ? label : student.identifier));
        }
        return labels;
    }

    const Layout& layout_;
    std::span<const Marks> submissions_;
    Index ids_, exact_names_, names_, loose_names_, logins_, groups_;
    std::optional<std::size_t> group_column_;
    // Counts of the submissions that have an id of the sheet's site.
    std::size_t with_id_ = 0;
    std::size_t ids_in_sheet_ = 0;
    std::size_t named_in_sheet_ = 0;
    std::size_t confirmed_ = 0;  // The row with its id has its name too.
    std::size_t named_in_groups_ = 0;
    std::string shared_word_;
    bool blind_ = false;
    bool numbers_are_ids_ = true;  // Those that plain folders are named by.
};

}  // namespace

Matching match_rows(const Layout& layout, std::span<const Marks> submissions) {
    return Matcher(layout, submissions).matching();
}

}  // namespace damips::grading::reports
