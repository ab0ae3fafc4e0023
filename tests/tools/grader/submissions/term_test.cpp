// Hand marks, lateness, regrading one student and feedback for Moodle. Totals are worked out in the comments.
#include <filesystem>

#include "emulator/text/encoding.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/process.hpp"
#include "tools/cli/grading/kept_results.hpp"
#include "tools/grader/reports/comment_cell.hpp"
#include "tools/grader/submissions/zip.hpp"

namespace damips::grading {
namespace {

using Words = std::vector<std::string>;

std::string printing(int number) {
    return "main: li $a0, " + std::to_string(number) +
           "\nli $v0, 1\nsyscall\nli $a0, 10\nli $v0, 11\nsyscall\njr $ra\n";
}

const std::string header = "submission,item,points,comment\n";
const std::string lab =
    "format = 1\n[[test]]\neach = 'six.transcript'\npoints = 6\n"
    "[[test]]\nname = 'secret'\neach = 'six.transcript'\npoints = 2\nhidden = true\n"
    "[[manual]]\nname = 'Style'\npoints = 2\n";

// Ann and Zoë have 8 from the tests, and Bob 0. Zoë is over two days late, and Dee handed in nothing.
struct Term : TempDir {
    Term() {
        write("lab/assignment.toml", lab);
        write("lab/six.transcript", "%% damips transcript 1\n6\n");
        write("class/Ann_1_assignsubmission_file/m.s", printing(6));
        write("class/Bob_2_assignsubmission_file/m.s", printing(7));
        write("class/Zoë_3_assignsubmission_file_m.s", printing(6));
        write("sheet.csv",
              "Identifier,Full name,Status,Grade,Maximum Grade,Feedback comments\n"
              "Participant 1,Ann,Submitted for grading,,10.00,Seen in the lab.\n"
              "Participant 2,Bob,Submitted for grading,,10.00,\n"
              "Participant 3,Zoë,Submitted for grading - 2 days 3 hours late,,10.00\n"
              "Participant 4,Dee,No submission,,10.00,\n");
    }

    ProcessResult damips(const Words& words) const { return run_damips(words, "", {.cwd = path()}); }

    ProcessResult grade(Words options = {}, const std::string& submissions = "class") const {
        options.insert(options.begin(), {"grade", "lab", submissions, "-o", "out"});
        return damips(options);
    }

    ProcessResult adjust(const std::string& csv, Words options = {}) const {
        write("hand.csv", csv);
        options.insert(options.end(), {"--adjust", "hand.csv", "--worksheet", "sheet.csv"});
        return grade(options);
    }

    std::string read(const std::string& name) const { return read_file(path("out/" + name)); }

    std::string total(const std::string& name) const {
        const std::string csv = read("grades.csv");
        const std::size_t at = csv.find('\n' + name + ',');
        REQUIRE(at != std::string::npos);
        const std::string rest = csv.substr(at + name.size() + 2);
        return rest.substr(0, rest.find(','));
    }

    Words zipped() const {
        Words paths;
        for (const ZipEntry& entry : ZipReader(read("moodle-feedback.zip")).entries(100)) {
            if (entry.path.ends_with(".txt")) paths.push_back(entry.path);
        }
        return paths;
    }
};

TEST_CASE_METHOD(Term, "a manual item waits for a person, and fails nothing") {
    CHECK_THAT(grade().out, has_substring("3 manual items not yet marked"));
    CHECK(total("Ann") == "8");
    CHECK_THAT(read("feedback/Ann.txt"), has_substring("Style: not yet marked"));
    CHECK_THAT(read("junit.xml"), has_substring("<skipped message=\"not yet marked\""));
    CHECK(damips({"test", "class/Ann_1_assignsubmission_file/m.s", "lab"}).status == 0);
    const ProcessResult site =
        damips({"gradescope", "lab", "--submission", "class/Ann_1_assignsubmission_file", "-o", "-"});
    CHECK_THAT(site.out, has_substring("\"score\":8") && !has_substring("Style"));
}

TEST_CASE_METHOD(Term, "every report has the adjusted total, and it survives every regrade") {
    REQUIRE(adjust(header + "Ann,Style,1.5,Neat <b>\nAnn,,-0.25,No name\nBob,six,3,\nZoë,,-20,Copied\nDee,Style,2,\n")
                .status == 0);
    CHECK(total("Ann") == "9.25");
    CHECK(total("Zoë") == "0");
    CHECK_THAT(read("feedback/Ann.txt"),
               has_substring("Score: 9.25 / 10") && has_substring("Neat <b>") && has_substring("No name"));
    CHECK_THAT(read("results.json"), has_substring("\"score\":9.25") && has_substring("No name"));
    CHECK_THAT(read("junit.xml"), has_substring("value=\"9.25\"") && has_substring("No name"));
    CHECK_THAT(read("worksheet.csv"), has_substring("grading,9.25,10.00,\"Seen in the lab.<pre>") &&
                                          has_substring("Neat &#60;b&#62;") && has_substring("No submission,2,") &&
                                          !has_substring("secret"));

    std::filesystem::copy(path("out"), path("first"), std::filesystem::copy_options::recursive);
    std::filesystem::remove(path("hand.csv"));
    for (const Words& options : {Words{"--worksheet", "sheet.csv"}, Words{"--only", "Bob"}, Words{"--only", "Ann"}}) {
        CHECK(grade(options).err.empty());
        CHECK(run_process({"diff", "-r", path("first"), path("out")}).out.empty());
    }

    CHECK(adjust(header + "Bob,Style,1,\n", {"--only", "Bob"}).status == 0);
    CHECK(total("Bob") == "1");
    CHECK(total("Ann") == "9.25");
    CHECK_THAT(adjust(header).err, has_substring("lacks earlier hand marks of 4 submissions"));
    CHECK(total("Ann") == "8");
}

TEST_CASE_METHOD(Term, "hand marks are read as spreadsheets save them") {
    const std::string csv =
        GENERATE(as<std::string>{}, "sep=;\r\nComment;;Points;Item;Submission\r\n;;;;\r\nok;;1,5;Style;Zoë\r\n",
                 "\xef\xbb\xbf" + header + "'zoë,style,\"1,5\",\n",
                 to_windows_1252("Marks\nsubmission\titem\tpoints\nZoë\t\t+1.5\n"));
    CHECK(adjust(csv).err.empty());
    CHECK(total("Zoë") == "9.5");
}

TEST_CASE_METHOD(Term, "a mistake in the hand marks is reported with its line, and nothing is marked") {
    const auto [rows, cause] = GENERATE(table<std::string, std::string>({{"Anne,Style,1,", "did you mean `Ann`?"},
                                                                         {"Ann,Stile,1,", "did you mean `Style`?"},
                                                                         {"Ann,Style,1.2.3,", "not a number"},
                                                                         {"Ann,Style,2.5,", "from 0 to 2"},
                                                                         {"Ann,Style,1,5", "may be the number 1,5"},
                                                                         {"Ann,Style,1,good, but", "more cells"},
                                                                         {",Style,1,", "names no submission"},
                                                                         {"Bob,Style,2,", "on line 2"}}));
    const ProcessResult result = adjust(header + "Bob,Style,1,\n" + rows + '\n');
    CHECK(result.status == 65);
    CHECK_THAT(result.err, has_substring("hand.csv:3:") && has_substring(cause));
    CHECK_FALSE(std::filesystem::exists(path("out")));
}

TEST_CASE_METHOD(Term, "namesakes are never guessed between, nor taken for removed") {
    write("class/Ann_9_assignsubmission_file/m.s", printing(7));
    write("class/bob.s", printing(7));
    CHECK_THAT(adjust(header + "Ann,Style,1,\n").err, has_substring("`Ann (1)` or `Ann (9)`"));
    REQUIRE(grade({"--worksheet", "sheet.csv"}).status == 0);
    CHECK(grade().err.empty());
    CHECK(grade({"--only", "Ann"}).status == 64);
    write("class/Ann_9_assignsubmission_file/m.s", printing(6));
    CHECK(grade({"--only", "Ann (9)"}, "class/Ann_1_assignsubmission_file").status == 64);
    CHECK(grade({"--only", "Ann (9)"}, "class/Ann_9_assignsubmission_file").status == 0);
    CHECK(total("Ann (9)") == "8");
}

TEST_CASE_METHOD(Term, "late work costs what the rule says") {
    // Zoë's 8 points are 51 hours late, which is into the third day.
    const auto [rule, extension, expected] = GENERATE(table<std::string, std::string, std::string>({
        {"percent = 10\nper = 'day'", "", "5.6"},
        {"percent = 10\nper = 'day'\nof = 'maximum'", "", "5"},
        {"percent = 10\nper = 'day'\nat_most = 25", "", "6"},
        {"percent = 10\nper = 'day'", "2 days", "7.2"},
        {"percent = 10\nper = 'day'\ngrace_minutes = 180", "48h", "8"},
        {"points = 1\nper = 'hour'", "", "0"},
        {"points = 1", "", "7"},
        {"points = 1", "all", "8"},
    }));
    write("lab/assignment.toml", lab + "[late]\n" + rule);
    REQUIRE(adjust("submission,extension\nZoë," + extension).status == 0);
    CHECK(total("Zoë") == expected);
    CHECK(total("Ann") == "8");
    CHECK_THAT(grade().out, has_substring("lateness is not known (3)"));
    CHECK(total("Zoë") == "8");
}

TEST_CASE_METHOD(Term, "--only takes the student's own file or folder, and never another's") {
    CHECK_THAT(grade({"--only", "Bob"}).err, has_substring("holds none"));
    REQUIRE(grade({"--worksheet", "sheet.csv"}).status == 0);
    write("mail/fixed.s", printing(6));
    CHECK(grade({"--only", "Dee"}).status == 64);
    CHECK(grade({"--only", "Bob"}, "class/Ann_1_assignsubmission_file").status == 64);
    CHECK_THAT(grade({"--only", "Bobb"}).err, has_substring("did you mean `Bob`?"));
    CHECK(grade({"--only", "Bob"}, "mail/fixed.s").status == 0);
    CHECK(grade({"--only", "Dee"}, "mail").status == 0);
    CHECK_THAT(read("worksheet.csv"),
               has_substring("Bob,Submitted for grading,8,") && has_substring("No submission,8,"));
    write("lab/assignment.toml", lab + "[[manual]]\nname = 'Report'\n");
    CHECK_THAT(grade({"--only", "Bob"}).err, has_substring("`Report` is new"));
}

TEST_CASE("pictures, steps and partial scores are kept for a regrade") {
    const std::string png("\x89PNG\0\xff", 6);
    cli::KeptResults kept{.results = {.scheme = {.title = "lab", .items = {{.name = "draw"}}}, .submissions = {}}};
    kept.results.submissions.push_back(
        {.identity = {.name = "Ann"},
         .items = {{.score = 0.33, .pictures = {{"actual", png}}, .steps = 5'000'000'000}}});
    const TempDir folder;
    folder.write("marks.dat", kept_bytes(kept));
    folder.write("sources.dat", write_sources({}));
    const ItemMark mark = cli::read_kept_results(folder.path()).value().results.submissions.at(0).items.at(0);
    CHECK(mark.score == 0.33);
    CHECK(mark.steps == 5'000'000'000U);
    CHECK(mark.pictures.at(0).caption == "actual");
    CHECK(mark.pictures.at(0).png == png);
}

TEST_CASE("--only keeps the rest of a released results folder") {
    const TempDir folder;
    std::filesystem::copy(source_path("tests/released"), folder.path(), std::filesystem::copy_options::recursive);
    const std::string submissions = GENERATE("submissions", "submissions/cal");
    for (int run = 0; run < 2; ++run) {
        const Words words = {"grade", "assignment", submissions, "-o", "results", "--only", "cal"};
        REQUIRE(run_damips(words, "", {.cwd = folder.path()}).status == 0);
        for (const std::string name : {"results/feedback/ana.txt", "results/feedback/ben.txt"}) {
            CHECK(read_file(folder.path(name)) == read_file(source_path("tests/released/" + name)));
        }
        CHECK_THAT(read_file(folder.path("results/results.json")),
                   has_substring(R"("first":"ana","second":"ben","similarity":0.8611)"));
    }
}

TEST_CASE_METHOD(Term, "the feedback zip has the download's folders, and one for each member of a team") {
    REQUIRE(grade().status == 0);
    CHECK(zipped() == Words{"Ann_1_assignsubmission_file/feedback.txt", "Bob_2_assignsubmission_file/feedback.txt",
                            "Zoë_3_assignsubmission_file_/feedback.txt"});
    write("teams/Red_3_assignsubmission_file/m.s", printing(6));
    write("teams.csv",
          "Identifier,Full name,Status,Group,Grade,Maximum Grade\nParticipant 1,Ann,Submitted,Red,,10.00\n"
          "Participant 2,Bob,Submitted,Red,,10.00\nParticipant 3,Cy,No submission,Blue,,10.00\n");
    REQUIRE(grade({"--worksheet", "teams.csv"}, "teams").status == 0);
    CHECK(zipped() == Words{"Ann_1_assignsubmission_file_/feedback.txt", "Bob_2_assignsubmission_file_/feedback.txt"});
}

TEST_CASE("a comment cell keeps the teacher's words, and holds one report as text") {
    const std::string first = reports::comment_cell("Good.", "a;=1 é\n");
    CHECK(first == "\"Good.<pre>Marking report<br>a;&#61;1 &#233;<br><br>End of the marking report.</pre>\"");
    CHECK(reports::comment_cell(first.substr(1, first.size() - 2) + " \"Bye\"", "b") ==
          "\"Good.<pre>Marking report<br>b<br><br>End of the marking report.</pre> \"\"Bye\"\"\"");
}

}  // namespace
}  // namespace damips::grading
