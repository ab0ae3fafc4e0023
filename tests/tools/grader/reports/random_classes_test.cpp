// A model of each site makes a class, its download and its sheet, and knows whose each submission is. Names are drawn
// from a few that are nearly the same, and all kinds of number from one small range, so that they collide.
#include <algorithm>
#include <map>
#include <random>

#include "emulator/text/encoding.hpp"
#include "emulator/text/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/tools/grader/reports/downloads.hpp"
#include "tools/grader/reports/sheet.hpp"
#include "tools/grader/reports/worksheet.hpp"

namespace damips::grading {
namespace {

using Texts = std::vector<std::string>;

const Texts names = {"Ann Lee",      "Lee Ann",     "ann lee", "José Silva", "Jose Silva", "Mary-Jo Hart",
                     "Mary Jo Hart", "Maryjo Hart", "Li Wei",  "Wei Li",     "Tim O'Neil", "Tim ONeil"};
const Texts team_names = {"Team 1.12", "Team 11.2", "team 1.12", "Équipe", "Equipe", "A/B", "R_D", "12", "Red, Blue"};

struct Person {
    std::string name;
    std::string id;
    std::string number;  // The university's.
    std::size_t team = 0;
    int mark = 0;  // 0 for none.
};

class Course {
public:
    explicit Course(unsigned seed) : random_(seed) {
        const Texts ids = shuffled_numbers();
        const Texts numbers = shuffled_numbers();
        for (std::size_t i = 0, size = 1 + below(10); i < size; ++i) {
            people_.push_back({names[below(names.size())], ids[i], numbers[i], below(team_names.size() + 1)});
        }
    }

    // These return whether every mark must be entered.
    bool use_moodle() {
        const bool teams = coin(), blind = one_in(4), lost_groups = teams && one_in(5);
        const Texts group_ids = shuffled_numbers();
        english_ = coin();
        if (teams) {
            hand_in_by_team([&](const Person& who) {
                return moodle_folder(who.team == 0 ? team_of(who) : cleaned(team_of(who)) + '_' + group_ids[who.team]);
            });
        } else {
            hand_in([&](const Person& who) {
                return moodle_folder((blind ? participant() : cleaned(who.name)) + '_' + who.id);
            });
        }
        write_moodle_sheet(blind, teams && !lost_groups);
        return !lost_groups;
    }

    bool use_canvas() {
        const bool anonymous = one_in(4);
        hand_in([&](const Person& who) {
            std::string name = lower_case(sortable(who.name));
            std::erase_if(name, [](char c) { return c == ' ' || c == ',' || c == '-' || c == '\''; });
            return (anonymous ? "anon_" + who.number : name + (coin() ? "_LATE_" : "_") + who.id) + "_500_a.s";
        });
        write_canvas_sheet();
        return !anonymous;
    }

    bool use_plain_folders() {
        const std::size_t naming = below(3);
        hand_in([&](const Person& who) {
            return naming == 0 ? who.name : naming == 1 ? who.number : 'u' + who.number;
        });
        english_ = coin();
        has_numbers_ = true;
        if (coin()) {
            write_moodle_sheet(false, false);
        } else {
            write_canvas_sheet();
        }
        return naming == 2;
    }

    void check(bool complete) {
        const std::string sheet = saved();
        CAPTURE(sheet, folders_);
        const FilledWorksheet filled = fill_worksheet(sheet, graded(folders_));
        const reports::Sheet after = reports::parse_sheet(filled.bytes, separator_);
        std::vector<bool> entered(folders_.size() + 1);
        for (std::size_t i = 0; i < people_.size(); ++i) {
            const std::string cell(after.rows.at(after.rows.size() - people_.size() + i)[grade_column_]);
            if (cell.empty() && (!complete || people_[i].mark == 0)) continue;
            REQUIRE(cell == std::to_string(people_[i].mark));
            entered[static_cast<std::size_t>(people_[i].mark)] = true;
        }
        REQUIRE(filled.submissions_without_row.size() +
                    static_cast<std::size_t>(std::count(entered.begin(), entered.end(), true)) ==
                folders_.size());
    }

private:
    std::size_t below(std::size_t limit) { return random_() % limit; }
    bool one_in(std::size_t count) { return below(count) == 0; }
    bool coin() { return one_in(2); }

    Texts shuffled_numbers() {
        Texts numbers;
        for (int number = 1; number <= 12; ++number) numbers.push_back(std::to_string(number));
        std::shuffle(numbers.begin(), numbers.end(), random_);
        return numbers;
    }

    [[nodiscard]] std::string participant() const { return english_ ? "Participant" : "Partecipante"; }

    [[nodiscard]] std::string team_of(const Person& who) const {
        if (who.team > 0) return team_names[who.team - 1];
        return english_ ? "Default group" : "Gruppo di default";
    }

    static std::string cleaned(std::string name) {
        std::replace(name.begin(), name.end(), '_', ' ');
        std::erase_if(name, [](char c) { return c == '/' || c == '\''; });
        return name;
    }

    static std::string sortable(const std::string& name) {
        return name.substr(name.rfind(' ') + 1) + ", " + name.substr(0, name.rfind(' '));
    }

    int add_folder(const std::string& folder) {
        folders_.push_back(folder);
        return static_cast<int>(folders_.size());
    }

    template <typename Name>
    void hand_in(Name folder_of) {
        for (Person& who : people_) {
            if (!one_in(4)) who.mark = add_folder(folder_of(who));
        }
    }

    template <typename Name>
    void hand_in_by_team(Name folder_of) {
        std::map<std::size_t, int> marks;
        for (Person& who : people_) {
            if (!marks.contains(who.team)) marks[who.team] = one_in(4) ? 0 : add_folder(folder_of(who));
            who.mark = marks[who.team];
        }
    }

    template <typename Cell>
    void add_column(const std::string& header, Cell cell_of) {
        if (rows_.empty()) {
            std::shuffle(people_.begin(), people_.end(), random_);
            rows_.resize(people_.size() + 1);
        }
        rows_[0].push_back(english_ ? header : "Colonna " + std::string(rows_[0].size() + 1, 'x'));
        for (std::size_t i = 0; i < people_.size(); ++i) rows_[i + 1].emplace_back(cell_of(people_[i]));
    }

    void add_constant(const std::string& header, const std::string& cell) {
        add_column(header, [&](const Person&) { return cell; });
    }

    void add_numbers(const std::string& number, const std::string& login) {
        add_column(number, [](const Person& who) { return who.number; });
        add_column(login, [](const Person& who) { return 'u' + who.number + "@example.org"; });
    }

    void write_moodle_sheet(bool blind, bool groups) {
        add_column("Identifier", [&](const Person& who) { return participant() + ' ' + who.id; });
        if (!blind) {
            add_column("Full name", [](const Person& who) { return who.name; });
            if (coin()) add_constant("Institution", "");
            if (has_numbers_ || coin()) add_numbers("ID number", "Email address");
            if (coin()) add_column("Department", [&](const Person&) { return team_names[below(team_names.size())]; });
        }
        add_column("Status", [&](const Person& who) {
            return who.mark == 0 ? "Nothing" : coin() ? "Done" : "Done - 2 days late";
        });
        if (one_in(4)) {
            for (const char* date : {"Allow submissions from", "Due date", "Cut-off date"})
                add_constant(date, coin() ? "" : "12 June 2026, 17:00");
        }
        if (groups) add_column("Group", [&](const Person& who) { return team_of(who); });
        const bool workflow = one_in(3);
        if (workflow && coin()) add_column("Marker", [&](const Person&) { return names[below(names.size())]; });
        grade_column_ = rows_[0].size();
        add_constant("Grade", "");
        add_constant("Maximum grade", Texts{"100.00", "100,00", "100"}[below(3)]);
        if (workflow) add_constant("Marking workflow state", "Not marked");
        add_constant("Grade can be changed", "Yes");
        add_constant("Last modified (submission)", coin() ? "-" : "1 June 2026, 10:37");
        if (coin()) add_constant("Online text", coin() ? "" : "two\nlines");
        add_constant("Last modified (grade)", "-");
        if (coin()) add_constant("Feedback comments", coin() ? "" : "7");
    }

    void write_canvas_sheet() {
        english_ = true;
        add_column("Student", [](const Person& who) { return sortable(who.name); });
        add_column("ID", [](const Person& who) { return who.id; });
        add_numbers("SIS User ID", "SIS Login ID");
        add_constant("Section", "A");
        grade_column_ = rows_[0].size();
        add_constant("Lab (7)", "");
        rows_.insert(rows_.begin() + 1, {"    Points Possible", "", "", "", "", "100.00"});
    }

    // As the site or a spreadsheet may save it.
    std::string saved() {
        separator_ = ",;\t"[below(3)];
        const bool quote_all = coin();
        const std::string line_end = coin() ? "\r\n" : "\n";
        std::string text;
        for (const Texts& row : rows_) {
            for (const std::string& cell : row) {
                if (&cell != row.data()) text += separator_;
                text += quote_all || cell.find_first_of(std::string{separator_, '\n'}) != std::string::npos
                            ? '"' + cell + '"'
                            : cell;
            }
            text += line_end;
        }
        if (one_in(3)) return to_windows_1252(text);
        return coin() ? "\xef\xbb\xbf" + text : text;
    }

    std::mt19937 random_;
    std::vector<Person> people_;
    Texts folders_;
    std::vector<Texts> rows_;
    std::size_t grade_column_ = 0;
    char separator_ = ',';
    bool english_ = true;
    bool has_numbers_ = false;
};

TEST_CASE("No mark goes to the wrong person, however a class is shuffled, named, translated and saved") {
    constexpr unsigned seeds = 1500;
    for (unsigned seed = 0; seed < seeds; ++seed) {
        CAPTURE(seed);
        Course course(seed);
        const unsigned kind = seed % 5;
        course.check(kind == 0 ? course.use_canvas() : kind == 1 ? course.use_plain_folders() : course.use_moodle());
    }
}

}  // namespace
}  // namespace damips::grading
