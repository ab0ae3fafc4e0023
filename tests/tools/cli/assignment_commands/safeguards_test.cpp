// What a teacher could lose, or be misled by, without a word.
#include "tests/tools/cli/workspace.hpp"

namespace damips {
namespace {

class LabFolder : public Workspace {
public:
    LabFolder() {
        write("lab/assignment.toml", "format = 1\n[[test]]\neach = '*.transcript'\n");
        write("lab/hi.transcript", "%% damips transcript 1\nHi{{no newline}}\n");
        for (const char* name : {"class/ann.s", "class/bob.s"}) write(name, says_hi + then_exits);
    }
};

TEST_CASE_METHOD(LabFolder, "no command's -o replaces a source") {
    write("notes.txt", says_hi + then_exits);
    for (const std::string target : {"class/ann.s", "notes.txt", "lab/assignment.toml"}) {
        const std::string before = read(target);
        CHECK(damips({"record", "p.s", "-o", target}).status == 64);
        CHECK(damips({"asm", "p.s", "--format", "listing", "-o", target}).status == 64);
        CHECK(read(target) == before);
    }
    for (int again = 0; again < 2; ++again) {
        CHECK(damips({"record", "p.s", "-o", "lab/hi.transcript"}).status == 0);
        CHECK(damips({"asm", "p.s", "--format", "listing", "-o", "p.lst"}).status == 0);
    }
}

TEST_CASE_METHOD(LabFolder, "results never enter an autograder") {
    const std::string out = GENERATE("lab", "lab/marks/first");
    REQUIRE(damips({"grade", "lab", "class", "-o", out}).status == 0);
    REQUIRE(damips({"gradescope", "lab", "-o", "a.zip"}).status == 0);
    const std::string zip = read("a.zip");
    const auto holds = [&](const std::string& name) { return zip.find("assignment/" + name) != std::string::npos; };
    CHECK(holds("lab/hi.transcript"));
    for (const char* name : {"/grades.csv", "/results.json", "/feedback/ann.txt", "/report.html"})
        CHECK_FALSE(holds(out + name));
}

TEST_CASE_METHOD(LabFolder, "a run that would remove other students' results says so") {
    REQUIRE(damips({"grade", "lab", "class", "-o", "out"}).status == 0);
    CHECK(damips({"grade", "lab", "class", "-o", "out"}).err.empty());
    const std::string said = damips({"grade", "lab", "class/ann.s", "-o", "out"}).err;
    CHECK_THAT(said, has_substring("1 submission that this run leaves out, such as `bob`"));
    CHECK_THAT(said, has_substring("--only"));
}

TEST_CASE_METHOD(LabFolder, "a class that is split between dialects is warned of, where that changes marks") {
    write("class/bob.s", ".eqv UNUSED 1\n" + says_hi + then_exits);
    CHECK(damips({"grade", "lab", "class", "-o", "out"}).err.empty());

    // SPIM prints a float's zero as 0.00000000, and MARS as 0.0.
    const std::string prints_zero = "main: mtc1 $zero, $f12\nli $v0, 2\nsyscall\n" + then_exits;
    write("lab/hi.transcript", "%% damips transcript 1\n0.00000000{{no newline}}\n");
    write("class/ann.s", prints_zero);
    write("class/bob.s", ".eqv UNUSED 1\n" + prints_zero);
    CHECK_THAT(damips({"grade", "lab", "class", "-o", "out"}).err,
               has_substring("`bob` has 0 as mars, and would have 1 as spim"));
}

TEST_CASE_METHOD(LabFolder, "a new assignment pins its dialect, and its solution runs on the real SPIM") {
    REQUIRE(damips({"new", "gcd"}).status == 0);
    CHECK_THAT(read("gcd/assignment.toml"), has_substring("\ndialect = \"spim\""));
    if (!have_peer("spim")) return;
    const ProcessResult real = run_process({"spim", "-file", path("gcd/solution.s")}, "12\n18\n");
    CHECK_THAT(real.out, has_substring("The greatest common divisor is 6\n"));
    CHECK(real.err.empty());
}

TEST_CASE("input whose lines end in CR alone is warned of") {
    const Workspace work("main: " + then_echoes_a_number + then_exits);
    CHECK_THAT(work.damips({"run", "p.s"}, "1\r2\r").err, has_substring("carriage return"));
    CHECK(work.damips({"run", "p.s"}, "1\r\n2\r\n").err.empty());
}

}  // namespace
}  // namespace damips
