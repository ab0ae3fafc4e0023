#include "tools/grader/reports/worksheet.hpp"

#include "tests/support/catch.hpp"
#include "tests/tools/grader/reports/helpers.hpp"

namespace damips::grading {
namespace {

using Names = std::vector<std::string>;

ClassResults canvas_class() {
    ClassResults results = small_class();
    results.submissions[0].identity.origin = {Site::Canvas, "rossianna"};
    results.submissions[1].identity.origin = {Site::Canvas, "verdiniccolò"};
    return results;
}

// In `sheet`, {OLD|NEW} stands for a cell before and after.
FilledWorksheet check_filling(std::string_view sheet, const ClassResults& results = small_class(),
                              std::string_view column = {}) {
    std::string before, after;
    char mode = '}';
    for (const char byte : sheet) {
        if (byte == '{' || byte == '|' || byte == '}') {
            mode = byte;
            continue;
        }
        if (mode != '|') before += byte;
        if (mode != '{') after += byte;
    }
    FilledWorksheet filled = fill_worksheet(before, results, column);
    CHECK(filled.bytes == after);
    return filled;
}

TEST_CASE("Only the marks change in a Moodle worksheet") {
    const FilledWorksheet filled = check_filling(
        "\xef\xbb\xbfIdentifier,\"Full name\",Status,Grade,\"Maximum Grade\",\"Feedback comments\"\r\n"
        "\"Participant 12\",\"Niccolò Verdi\",\"a,\n\"\"b\"\"\",{\"1.00\"|\"4\"},12.00,\r\n\r\n"
        "\"Participant 13\",\"Ugo Neri\",,7.00,12.00,\r\n"
        "\"Participant 11\",\"Anna Rossi\",,{|12},12.00,");
    CHECK(filled.matched_by_id == 2);
    CHECK(filled.capped == Names{"Anna Rossi"});
    CHECK(filled.replaced == Names{"Niccolò Verdi"});
    CHECK_THAT(summary_of(filled), has_substring("left as they were (1): Ugo Neri"));
}

TEST_CASE("A translated worksheet is known by its shape, and keeps its decimal comma and encoding") {
    const FilledWorksheet filled = check_filling(
        "Identificativo,Nome,Stato,Valutazione,Voto massimo,Modificabile,Modifica,Commenti\n"
        "Partecipante12,VERDI Niccol\xf2,,{|\"3,33\"},\"10,00\",S\xec,-,\n");
    CHECK(filled.scaled_to == 10);
    CHECK(filled.matched_by_id == 1);
    CHECK(filled.submissions_without_row == Names{"Anna Rossi: no row has its id"});
}

TEST_CASE("The summary says when the sheet has no maximum to scale to") {
    const auto summary = [](const std::string& maximum) {
        return summary_of(
            fill_worksheet("Student,ID,Section,Lab (5)\nPoints Possible,,," + maximum + "\nA,11,S,\n", small_class()));
    };
    CHECK_THAT(summary(""), has_substring("not scaled"));
    CHECK_THAT(summary("20"), !has_substring("not scaled"));
}

TEST_CASE("A team's mark goes to its members, not to the participant with its number") {
    ClassResults results = small_class();
    results.submissions[1].identity.origin.name = "Team B";
    check_filling(
        "Identifier,Full name,Group,Grade,Maximum Grade\n"
        "Participant 12,A,Team A,,12\nParticipant 2,B,Team B,{|4},12\nParticipant 3,C,Team B,{|4},12\n",
        results);
}

TEST_CASE("Canvas takes a bonus, in the column of the assignment's title") {
    check_filling(
        "Student;ID;SIS Login ID;Section;Quiz (7);Dama (8);Dama again (9);Current Score\n"
        ";;;;;Manual Posting;;\n"
        "    Points Possible;;;;5,00;30,00;1,00;(read only)\n"
        "Rossi, Anna;11;ar;A;1;{|40};;50\n"
        "Verdi, Niccolò;12;nv;A{|;;10}\n",
        canvas_class());
}

TEST_CASE("A sheet that has been through a spreadsheet is still understood") {
    check_filling("Marks\nMaximum Grade,Grade,Full name,Identifier\n-,-,-,-\n24,{|8},Niccolò Verdi,Participant 12\n");
    check_filling("Student\tID\tSection\tDama (8)\nA\t11.0\tA\t{|16}\n", canvas_class());
}

TEST_CASE("The teacher chooses among columns") {
    const std::string header = "Student,ID,Section,Lab 1 (8),Lab 10 (9)\n";
    const Scheme scheme = small_class().scheme;
    CHECK_THROWS_WITH(check_worksheet(header, scheme), has_substring("--column from `Lab 1 (8)`, `Lab 10 (9)`"));
    CHECK_THROWS_WITH(check_worksheet(header, scheme, "lab"), has_substring("more than one column matches `lab`"));
    CHECK_THROWS_WITH(check_worksheet(header, scheme, "exam"), has_substring("no column matches `exam`"));
    check_filling(header + "Anna,11,A,{|16},\n", canvas_class(), "lab 1");
}

TEST_CASE("A file that cannot be filled is refused with the cause") {
    const std::map<std::string, std::string> causes = {
        {"", "found no students"},
        {"submission,score,max_score\ns1,4,12\n", "found no students"},
        {"Identifier,Full name,Grade,Maximum Grade\nParticipant 1,A,,1E+02\n", "`1E+02`, which is not a plain number"},
        {"Identifier,Full name,Grade\nParticipant 1,A,\n", "is missing"},
        {"Dama (8),Section,ID,Student\n", "in that order"},
        {"PK\x03\x04", "workbook"},
        {"Student,ID,Section,Final Score\n", "no assignment column"},
        {"Student,ID,Section,Dama (8)\n\"Anna,11,A,\n", "quote on line 2"},
        {"Identificativo,Nome,Dipartimento,Matricola,Stato,Voto,Scala,Modificabile,Consegna,Valutazione\n"
         "Partecipante 1,A,,4711,Consegnato,,\"no\nsì\",Sì,-,-\n",
         "on a scale"},
        {"ID,Name,Status,Bewertung,Skala,Änderbar,Abgabe,Bewertet\nTeilnehmer/in1,A,,gut,schlecht gut,Ja,-,-\n",
         "on a scale"},
        {"ID,Naam,Status,Cijfer,Te wijzigen,Ingestuurd,Beoordeeld\nDeelnemer 1,A,Ingestuurd,,Ja,-,-\n",
         "before a maximum"},
        {"\"Identifier,\"\"Full name\"\",Grade\";;\n\"Participant 1,A,\";;\n", "only one column"},
        {"Identifier,Full name,Grade,Maximum Grade\n", "lists no students"},
        {"Studente,ID,Sezione,Dama (8)\nPunti possibili,,,10\nAnna,11,A,\n", "headers are translated"},
        {"Étudiant,ID,Section,Dama (8)\nAnna,11,A,\n", "headers are translated"},
        {"Student,ID,Section,Dama (8)\nPunti possibili,,,10\nAnna,11,A,\n", "only as `Points Possible`"},
        {"Student,ID,Section,Dama (8)\nAnna,1.23E+13,A,\n", "rounded the id `1.23E+13`"},
        {"Last Name,First Name,Username,Dama |12\nLee,Ann,alee,\n", "Blackboard"},
        {"Identifier,Full name,Grade,Scale\nParticipant 1,A,,No\n", "on a scale"},
    };
    for (const auto& [sheet, cause] : causes) {
        CHECK_THROWS_WITH(check_worksheet(sheet, small_class().scheme), has_substring(cause));
    }
}

}  // namespace
}  // namespace damips::grading
