#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/process.hpp"
#include "tools/grader/submissions/batch.hpp"

namespace damips::grading {
namespace {

std::string printing(int number) {
    return "main: li $a0, " + std::to_string(number) +
           "\nli $v0, 1\nsyscall\nli $a0, 10\nli $v0, 11\nsyscall\njr $ra\n";
}

struct Course {
    Course() {
        folder.write("lab/assignment.toml", "format = 1\n[[test]]\neach = 'six.transcript'\npoints = 2\n");
        folder.write("lab/six.transcript", "%% damips transcript 1\n6\n");
        folder.write("class/Ann_1_assignsubmission_file/m.s", printing(6));
        folder.write("class/Bob_2_assignsubmission_file/m.s", printing(7));
        folder.write("class/Cy_3_assignsubmission_file/m.s", "main: j main\n");
        folder.write("class/Di_4_assignsubmission_file/m.pdf", "x");
    }

    ProcessResult grade(std::vector<std::string> options) const {
        options.insert(options.begin(), {"grade", "lab", "class"});
        return run_damips(options, "", {.cwd = folder.path()});
    }

    std::string read(std::string_view name) const { return read_file(folder.path(name)); }

    TempDir folder;
};

TEST_CASE("a class gets the same results for any number of jobs") {
    const Course course;
    const ProcessResult result = course.grade({"--out", "one", "--jobs", "1"});
    REQUIRE(result.status == 0);
    CHECK_THAT(result.out, has_substring("Graded 4 submissions out of 2"));
    CHECK_THAT(result.out, has_substring("Di: `m.pdf` was not read"));
    CHECK(course.read("one/grades.csv").starts_with("submission,score,max_score"));
    for (const char* row : {"\nAnn,2,2", "\nBob,0,2", "\nCy,0,2", "\nDi,0,2"}) {
        CHECK_THAT(course.read("one/grades.csv"), has_substring(row));
    }
    REQUIRE(course.grade({"--out", "many", "--jobs", "7"}).status == 0);
    CHECK(run_process({"diff", "-r", course.folder.path("one"), course.folder.path("many")}).status == 0);
}

TEST_CASE("the summary lists every choice between versions, and `test` makes the same one") {
    const Course course;
    for (int i = 10; i < 22; ++i) {
        course.folder.write("class/s" + std::to_string(i) + "/a.s", printing(77));
        course.folder.write("class/s" + std::to_string(i) + "/b.s", printing(6));
    }
    const std::string choice = "`b.s` was marked, and not `a.s` (worse on the visible tests)";
    CHECK_THAT(course.grade({"--out", "out"}).out,
               has_substring("12 handed in more than one version:") && has_substring("  s21: " + choice));
    CHECK_THAT(course.read("out/feedback/s21.txt"), has_substring(choice));
    const ProcessResult own =
        run_damips({"test", "a.s", "b.s", "../../lab"}, "", {.cwd = course.folder.path("class/s21")});
    CHECK(own.status == 0);
    CHECK_THAT(own.out, has_substring(choice));
}

TEST_CASE("results inside the class's folder are no submission") {
    const Course course;
    for (int run = 0; run < 2; ++run) CHECK_THAT(course.grade({"--out", "class/out"}).out, has_substring("Graded 4 "));
    CHECK(course.grade({"--out", "class"}).status == 64);
}

TEST_CASE("a worksheet is filled in, and those absent from the class get a row") {
    const Course course;
    course.folder.write("sheet.csv",
                        "Identifier,Full name,Grade,Maximum Grade,Last modified (grade)\n"
                        "Participant 1,Ann,,2.00,-\nParticipant 9,Al,,2.00,-\n");
    REQUIRE(course.grade({"--out", "out", "--worksheet", "sheet.csv"}).status == 0);
    CHECK_THAT(course.read("out/worksheet.csv"), has_substring("Participant 1,Ann,2"));
    CHECK_THAT(course.read("out/worksheet.csv"), has_substring("Participant 9,Al,,"));
    CHECK_THAT(course.read("out/grades.csv"), has_substring("nothing was handed in, unless it is among those not"));
    CHECK(course.grade({"--out", "out", "--worksheet", "lab/six.transcript"}).status == 66);
}

TEST_CASE("a write that fails leaves earlier results whole") {
    const Course course;
    REQUIRE(course.grade({"--out", "out"}).status == 0);
    course.folder.write("class/Ed_5_assignsubmission_file/m.s", printing(6));
    const std::string script = R"(cp -R out before; trap '' XFSZ; ulimit -f 2; exec "$0" grade lab class --out out)";
    CHECK(run_process({"sh", "-c", script, damips_path()}, "", {.cwd = course.folder.path()}).status == 74);
    CHECK(run_process({"diff", "-r", course.folder.path("before"), course.folder.path("out")}).status == 0);
}

TEST_CASE("an exception in one submission is only its own problem") {
    const Course course;
    const auto mark = [](const Submission& submission) {
        if (submission.identity.name == "Bob") throw std::bad_alloc();
        return Marks{.identity = submission.identity, .score = 1};
    };
    const Marker marker{{.title = "lab"}, "", mark, [](const Submission&) { return Folder{}; }};
    ClassResults results = grade_class(marker, list_class(course.folder.path("class")), {.jobs = 3});
    CHECK(results.submissions.at(1).problem == "it could not be marked: this computer ran out of memory");
    CHECK(results.submissions.at(2).score == 1);

    results.comparisons.push_back({{0, 2, 1}, {}});
    add_absent(results, std::vector<Identity>{{.name = "Al"}, {.name = "Bob (2)"}});
    CHECK(results.submissions.at(3).identity.name == "Bob (2)");
    CHECK(results.submissions.at(results.comparisons[0].pair.first).identity.name == "Ann");
    CHECK(results.submissions.at(results.comparisons[0].pair.second).identity.name == "Cy");
}

}  // namespace
}  // namespace damips::grading
