#include <nlohmann/json.hpp>

#include "tests/support/catch.hpp"
#include "tests/tools/grader/reports/downloads.hpp"
#include "tests/tools/grader/reports/helpers.hpp"
#include "tools/grader/reports/lateness.hpp"
#include "tools/grader/reports/sheet.hpp"
#include "tools/grader/reports/worksheet.hpp"

namespace damips::grading {
namespace {

using Texts = std::vector<std::string>;

// `columns` are those between the identifier and the grade. Participants are numbered from 11.
std::string moodle_sheet(const std::string& columns, const Texts& rows, bool english = true) {
    std::string sheet = english ? "Identifier," + columns + ",Grade,Maximum Grade,Can change,Submitted,Graded\n"
                                : "Identificativo," + columns + ",Voto,Massimo,Modificabile,Consegna,Valutato\n";
    int id = 10;
    for (const std::string& row : rows) {
        sheet += (english ? "Participant " : "Partecipante ") + std::to_string(++id) + ',' + row + ",,100.00,Yes,-,-\n";
    }
    return sheet;
}

std::string canvas_sheet(const std::string& rows) { return "Student,ID,SIS Login ID,Section,Lab (5)\n" + rows; }

ClassResults moodle_class(Texts prefixes) {
    for (std::string& prefix : prefixes) prefix = moodle_folder(prefix);
    return graded(prefixes);
}

// Each row's mark, or "-".
std::string marks(const std::string& sheet, const ClassResults& results) {
    const FilledWorksheet filled = fill_worksheet(sheet, results);
    const reports::Sheet table = reports::parse_sheet(filled.bytes, ',');
    std::size_t column = 0;
    while (table.rows[0][column] != filled.column) ++column;
    std::string text;
    for (std::size_t row = 1; row < table.rows.size(); ++row) {
        text += table.rows[row][column].empty() ? "-" : table.rows[row][column];
    }
    return text;
}

Texts lateness(const std::string& sheet, ClassResults results) {
    read_lateness(sheet, results);
    Texts texts;
    for (const Marks& each : results.submissions) texts.push_back(reports::lateness_text(each.identity));
    return texts;
}

TEST_CASE("A group's id is never taken for a participant's") {
    const ClassResults teams = moodle_class({"Red_12", "Blue_13"});
    CHECK(marks(moodle_sheet("Nome,Stato,Squadra", {"A,-,Red", "B,-,Blue", "C,-,Red"}, false), teams) == "121");
    CHECK(marks(moodle_sheet("Stato,Squadra", {"-,Red", "-,Blue", "-,Red"}, false), teams) == "121");
    CHECK(marks(moodle_sheet("Full name,Status", {"A,-", "B,-", "C,-"}), teams) == "---");
    CHECK(marks(moodle_sheet("Status", {"-", "-", "-"}), teams) == "---");
    CHECK(marks(moodle_sheet("Full name,Department,Status", {"A,Red,-", "B,Blue,-", "C,Red,-"}), teams) == "---");
    CHECK(marks(moodle_sheet("Full name,Status,Group", {"A,-,Red", "B,-,Red", "C,-,Green"}), teams) == "11-");
}

TEST_CASE("Groups are told apart by their exact names") {
    const auto sheet = [](const std::string& one, const std::string& other) {
        return moodle_sheet("Full name,Status,Group", {"A,-," + one, "B,-," + other});
    };
    CHECK(marks(sheet("Lab 2.31", "Lab 23.1"), moodle_class({"Lab 23.1_11", "Lab 2.31_12"})) == "21");
    CHECK(marks(sheet("red", "Red"), moodle_class({"Red_11"})) == "-1");
    CHECK(marks(sheet("R&D_1", "Default group"), moodle_class({"Ramp;D 1_12", "Default group"})) == "12");
    CHECK(marks(sheet("A/B", "AB"), moodle_class({"AB_11"})) == "--");
    CHECK(marks(sheet("Red", "Red"), moodle_class({"Red_11", "Red_12"})) == "--");
    CHECK(marks(sheet("Red", "Red"), moodle_class({"Red-B_12"})) == "-1");
    CHECK(marks(sheet("Red", "Blue"), graded({"Blue"})) == "-1");
}

TEST_CASE("A marker's name is no group's") {
    const std::string sheet =
        moodle_sheet("Nome,Stato,Docente", {"Ann Lee,-,Bo Wu", "Bo Wu,-,Bo Wu", "Cy Ng,-,Bo Wu"}, false);
    CHECK(marks(sheet, moodle_class({"Bo Wu_12"})) == "-1-");
    CHECK(marks(sheet, moodle_class({"Bo Wu_40", "Ann Lee_11"})) == "2--");
    CHECK(marks(sheet, moodle_class({"Bo Wu_40"})) == "---");
}

TEST_CASE("An id is believed unless the name speaks against it") {
    const std::string sheet = moodle_sheet("Full name,Status", {"Ann Lee,-", "Ann Lee,-", "Nguy?n V?n,-", "Cy Ng,-"});
    CHECK(marks(sheet, moodle_class({"Ann Lee_12", "alee Ann Lee_11", "Nguyễn Văn_13"})) == "213-");
    CHECK(marks(sheet, moodle_class({"Ann Lee_12", "Cy Hart_14"})) == "-1-2");
    CHECK(marks(sheet, moodle_class({"Ann Lee_12", "Cy Ng_11"})) == "-1--");
    CHECK(marks(sheet, moodle_class({"Cy Ng_99"})) == "----");
    CHECK(marks(sheet, moodle_class({"Cy Ng_99", "Nguy?n V?n_98"})) == "--21");
    CHECK(marks(sheet, moodle_class({"Deelnemer_14", "Deelnemer_11"})) == "2--1");
}

TEST_CASE("One site's id means nothing in another's sheet") {
    const std::string sheet = moodle_sheet("Full name,Username,Status", {"Ann Lee,alee,-", "Bo Wu,11,-"});
    CHECK(marks(sheet, graded({"ngcy_11_500_a.s"})) == "--");
    CHECK(marks(sheet, graded({"11_attempt_2024-03-01-10-00-00_a.s"})) == "-1");
    CHECK(marks(canvas_sheet("\"Lee, Ann\",11,al,A,\n\"Wu, Bo\",12,bw,A,\n"), moodle_class({"Bo Wu_11"})) == "-1");
}

TEST_CASE("Canvas's group work goes to the member with its id, and anonymous work to nobody") {
    const std::string sheet = canvas_sheet("\"Lee, Ann\",1,al,A,\n\"Wu, Bo\",52341,bw,A,\n");
    CHECK(marks(sheet, graded({"red_52341_500_a.s"})) == "-1");
    CHECK_THAT(summary_of(fill_worksheet(sheet, graded({"red_1_500_a.s"}))), has_substring("red is Lee, Ann"));
    CHECK(marks(sheet, graded({"anon_52341_500_a.s"})) == "--");
    CHECK(marks(sheet, graded({"red_1_52341_500_a.s"})) == "--");
    CHECK(marks(sheet, graded({"leeann_1_500_2_a.s"})) == "1-");
}

TEST_CASE("A plain folder needs an exact name that only one row has") {
    const std::string sheet =
        moodle_sheet("Full name,ID number,Email address,Status",
                     {"José Silva,12,js@example.org,Draft", "Wei Li,700,bo@example.org,-", "Bo,701,b@example.org,-"});
    const std::map<std::string, std::string> expected = {{"JOSÉ_silva", "1--"},
                                                         {"Jose\xcc\x81 Silva", "1--"},
                                                         {"js", "1--"},
                                                         {"700", "-1-"},
                                                         {"Participant 13", "--1"},
                                                         {"Jose Silva", "---"},
                                                         {"Li Wei", "---"},
                                                         {"weili", "---"},
                                                         {"12", "---"},
                                                         {"Bo", "---"},
                                                         {"Draft", "---"}};
    for (const auto& [folder, column] : expected) {
        CAPTURE(folder);
        CHECK(marks(sheet, graded({folder})) == column);
    }
    CHECK(marks(sheet, graded({"Wei Li", "700"})) == "---");
    CHECK(marks(sheet, graded({"11", "14"})) == "---");
    CHECK(marks(sheet, graded({"Wei Li", moodle_folder("Wei Li_12")})) == "-2-");

    const FilledWorksheet filled = fill_worksheet(sheet, graded({"Li Wei"}));
    CHECK_THAT(summary_of(filled), has_substring("Li Wei: no row has exactly this name; perhaps Wei Li"));
    CHECK(filled.rows_without_submission == Texts{"José Silva", "Bo"});
}

TEST_CASE("The absent are named so that they can be found") {
    const auto absent = [](const std::string& sheet, const std::string& prefix) {
        return fill_worksheet(sheet, moodle_class({prefix})).rows_without_submission;
    };
    CHECK(absent(moodle_sheet("Status", {"Submitted", "No submission"}), "Participant_11") == Texts{"Participant 12"});
    CHECK(absent(moodle_sheet("Stato,Gruppo", {"Fatto,A", "Niente,B"}, false), "A_5") == Texts{"Partecipante 12"});
    CHECK(absent(moodle_sheet("Nome,Stato", {"Bo,-", "Bo,-"}, false), "Bo_11") == Texts{"Bo (12)"});
    CHECK(absent("Id,Stato,Voto,Massimo\nUtente 1,Fatto,,5.00\nUtente 2,Niente,,5.00\n", "Utente_1") ==
          Texts{"Utente 2"});
}

TEST_CASE("Lateness is read from Moodle's status, and is otherwise not known") {
    const ClassResults results = moodle_class({"A_11", "B_12", "C_13", "D_14"});
    const std::string sheet = moodle_sheet(
        "Full name,Status",
        {"A,Submitted for grading - 1 day 3 hours late - Graded", "B,No submission - Assignment is overdue by: 2 days",
         "C,\"Submitted for grading - Extension granted until: Friday, 12 June 2026, 5:00 PM\"", "D,-"});
    CHECK(lateness(sheet, results) == Texts{"1 day 3 hours late", "not known", "on time", "not known"});
    CHECK(lateness(moodle_sheet("Nome,Stato",
                                {"A,Consegnato - 3 min. 5 secondi in ritardo", "B,Consegnato",
                                 "C,Nessuna consegna - in ritardo da: 2 giorni"},
                                false),
                   results) == Texts{"3 minutes 5 seconds late", "on time", "not known", "not known"});
    CHECK(lateness(moodle_sheet("Nome,Stato", {"A,Đã nộp - Muộn 2 ngày -  - "}, false), results)[0] == "late");
    CHECK(lateness(moodle_sheet("Full name,Status", {"A,\"Submitted for grading\n5 mins late\n\""}), results)[0] ==
          "5 minutes late");

    ClassResults read = results;
    read_lateness(sheet, read);
    const auto files = files_of(read);
    CHECK_THAT(files.at("grades.csv"), has_substring("A,1,100,yes,,\nB,2,100,not known,,\nC,3,100,no,"));
    CHECK_THAT(files.at("feedback/A.txt"), has_substring("Handed in 1 day 3 hours late."));
    const auto json = nlohmann::json::parse(files.at("results.json")).at("submissions");
    CHECK(json[0].at("seconds_late") == 27 * 3600);
    CHECK(json[1].at("late") == false);
    CHECK(json[1].at("late_known") == false);
    CHECK(json[2].at("late_known") == true);
}

TEST_CASE("A submission keeps its folder's name, and what Canvas says of its lateness") {
    const ClassResults results = graded({"Ann Lee_11_assignsubmission_file_", "wubo_LATE_7_9_a.s", "ngcy_8_10_a.s"});
    CHECK(results.submissions[0].identity.origin.folder == "Ann Lee_11_assignsubmission_file_");
    CHECK(lateness(canvas_sheet(""), results) == Texts{"not known", "late", "on time"});
}

}  // namespace
}  // namespace damips::grading
