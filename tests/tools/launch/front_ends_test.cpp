// The page's tests run the same programs, in tests/tools/web/engine.
#include "tests/tools/cli/workspace.hpp"
#include "tests/tools/launch/faces.hpp"

namespace damips {
namespace {

const std::string one_test = "format = 1\n[[test]]\neach = \"*.transcript\"\n";

// A function that forgets to save $ra, and so returns to itself for ever.
const std::string loses_ra = "main: jal f\n" + then_exits + "f: jal g\njr $ra\ng: jr $ra\n";

TEST_CASE("a program does the same in every front end") {
    const std::string name = GENERATE("bitmap", "include", "lines");
    CAPTURE(name);
    const std::string folder = source_path("tests/tools/launch/programs/" + name);
    const std::string source = folder + "/main.s";
    const std::string input = read_file(folder + "/input");
    const std::string output = read_file(folder + "/output");
    const Workspace work;

    CHECK(work.damips({"run", source}, input).out == output);
    CHECK(work.damips({"run", "--check", source}, input).out == output);
    CHECK(work.damips({"mars", "nc", "sm", source}, input).out == output + "\n");
    CHECK(run_damips({"spim", "-file", source}, input, {.env = {{"DAMIPS_SPIM_BANNER", "0"}}}).out == output);
    CHECK_THAT(work.damips({"debug", source, "--input", folder + "/input"}, "continue\n").out, has_substring(output));
    CHECK(printed_under_adapter(folder, input) == output);
    CHECK(printed_under_library(folder, input) == output);

    work.write("lab/assignment.toml", one_test);
    const ProcessResult recorded = work.damips({"record", source, "-o", "lab/a.transcript"}, input);
    REQUIRE(recorded.status == 0);
    CHECK(recorded.out == output);
    CHECK(work.damips({"test", source, "lab/a.transcript"}).status == 0);
    CHECK(work.damips({"test", source, "lab"}).status == 0);
    CHECK_THAT(work.damips({"debug", source, "--assignment", "lab", "--test", "a"}, "continue\n").out,
               has_substring(output));
    CHECK_THAT(work.damips({"grade", "lab", folder, "--single", "--out", "out"}).out,
               has_substring("out of 1: lowest 1,"));
}

TEST_CASE("a test opened in the debugger reads descriptor 0 a line at a time, as marking does") {
    const Workspace work(
        ".data\nb: .space 64\n.text\nmain: li $a0, 0\nla $a1, b\nli $a2, 64\nli $v0, 14\nsyscall\n"
        "addiu $a0, $v0, 7000\nli $v0, 1\nsyscall\nli $v0, 5\nsyscall\n" +
        then_exits);
    work.write("lab/assignment.toml", one_test);
    work.write("lab/a.transcript", "%% damips transcript 1\n<<abc>>\n7004<<5>>\n");
    REQUIRE(work.damips({"test", "p.s", "lab"}).status == 0);
    CHECK_THAT(work.damips({"debug", "p.s", "--assignment", "lab", "--test", "a"}, "continue\n").out,
               has_substring("7004"));
}

TEST_CASE("a folder's program gets the file that only includes its library") {
    const Workspace work;
    work.write("work/main.s", "main: jal greet\n" + then_exits);
    work.write("work/library.s", ".include \"all.inc\"\n");
    work.write("work/all.inc", ".include \"greet.inc\"\n");
    work.write("work/greet.inc", ".globl greet\ngreet: li $a0, 7\nli $v0, 1\nsyscall\njr $ra\n");
    work.write("a.transcript", "%% damips transcript 1\n7{{no newline}}\n");
    CHECK_THAT(work.damips({"test", "work", "a.transcript"}).out, has_substring("1 passed"));
}

TEST_CASE("every checked run stops at a lost $ra") {
    const Workspace work(loses_ra);
    work.write("a.transcript", "%% damips transcript 1\nHi\n");
    const std::string words = "with $ra lost, it keeps returning to the wrong place";
    CHECK_THAT(work.damips({"run", "--check", "p.s"}).err, has_substring(words));
    CHECK_THAT(work.damips({"test", "--check", "--max-steps", "1000G", "p.s", "a.transcript"}).out,
               has_substring(words));
}

TEST_CASE("advice names only what the command accepts") {
    const Workspace work(says_hi + then_spins);
    work.write("lab/assignment.toml", one_test + "[limits]\nsteps = 1000\n");
    work.write("lab/a.transcript", "%% damips transcript 1\nHi\n");
    CHECK_THAT(work.damips({"run", "--max-steps", "1000", "p.s"}).err, has_substring("raise --max-steps"));
    CHECK_THAT(work.damips({"record", "p.s", "lab"}).out, has_substring("raise `steps` under [limits]"));
    for (const ProcessResult& result :
         {work.damips({"record", "p.s", "lab"}), work.damips({"test", "p.s", "lab"}),
          work.damips({"debug", "p.s", "--assignment", "lab", "--test", "a"}, "continue\n")}) {
        CHECK_THAT(result.out + result.err, has_substring("loop that never ends"));
        CHECK_THAT(result.out + result.err, !has_substring("--max-"));
    }
}

TEST_CASE("a mark holds its failing step and its diagnostics") {
    const Workspace work("main: nop\n" + then_faults);
    work.write("lab/assignment.toml", "dialect = \"mars\"\n" + one_test);
    work.write("lab/a.transcript", "%% damips transcript 1\nHi\n");
    REQUIRE(work.damips({"grade", "lab", "p.s", "--out", "out"}).status == 0);
    CHECK_THAT(work.read("out/results.json"),
               has_substring(R"("failing_case":"a","failing_step":1,"diagnostics":[{"id":")"));
    CHECK_THAT(work.read("out/results.json"), has_substring(R"("file":"p.s","line":2})"));
}

TEST_CASE("the statistics name the dialect, and why") {
    const ProcessResult result = Workspace(".eqv N 1\n" + says_hi + then_exits).damips({"run", "--stats", "p.s"});
    CHECK_THAT(result.err, has_substring("the dialect is mars, because `.eqv`"));
}

}  // namespace
}  // namespace damips
