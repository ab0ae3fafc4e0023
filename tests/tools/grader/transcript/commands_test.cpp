#include "tests/support/files.hpp"
#include "tests/support/process.hpp"
#include "tests/tools/grader/transcript/helpers.hpp"

namespace damips {
namespace {

const std::string four = version_line + "%% exit 3\nn? <<4>>\nn? <<0>>\n4{{no newline}}\n";

struct Workspace {
    Workspace() { folder.write("sum.s", summing_program); }

    [[nodiscard]] ProcessResult damips(std::vector<std::string> arguments, std::string_view input = {}) const {
        return run_damips(std::move(arguments), input, {.cwd = folder.path()});
    }

    TempDir folder;
};

TEST_CASE_METHOD(Workspace, "record writes what test then passes") {
    const ProcessResult recorded = damips({"record", "sum.s", "-o", "a.transcript"}, "4\n0\n");
    CHECK(recorded.status == 3);
    CHECK(recorded.out == "n? n? 4");
    CHECK(read_file(folder.path("a.transcript")) == four);
    CHECK(damips({"record", "sum.s", "-o", "-"}, "4\n0\n").out == four);

    const ProcessResult tested = damips({"test", "sum.s", "a.transcript"});
    CHECK(tested.status == 0);
    CHECK(tested.out == "PASS a.transcript\n1 passed, 0 failed\n");
}

TEST_CASE_METHOD(Workspace, "record keeps the console up to a fault or a limit") {
    CHECK(damips({"record", "sum.s", "-o", "a.transcript"}, "2147483647\n1\n").status == 70);
    CHECK_THAT(read_file(folder.path("a.transcript")), has_substring("n? <<2147483647>>\nn? <<1>>\n%% # "));
    CHECK_THAT(damips({"test", "sum.s", "a.transcript"}).out, has_substring("FAIL a.transcript: fault"));

    CHECK(damips({"record", "sum.s", "-o", "a.transcript", "--max-output", "6"}, "1\n1\n1\n").status == 124);
    CHECK_THAT(read_file(folder.path("a.transcript")), has_substring("n? <<1>>\nn? <<1>>\n"));
}

#ifndef _WIN32
TEST_CASE_METHOD(Workspace, "an interrupted recording is kept, and passes as far as it goes") {
    // The shell holds both pipes open, and signals once it has seen the second prompt.
    const std::string script = R"(
        mkfifo in out
        "$0" record sum.s -o a.transcript <in >out &
        exec 3>in 4<out
        echo 4 >&3
        dd bs=1 count=6 <&4
        kill -TERM $!
        wait $!)";
    CHECK(run_process({"sh", "-c", script, damips_path()}, "", {.cwd = folder.path()}).out == "n? n? ");
    CHECK(read_file(folder.path("a.transcript")) == version_line + "n? <<4>>\nn? {{no newline}}\n%% unfinished\n");
    CHECK(damips({"test", "sum.s", "a.transcript"}).status == 0);
}
#endif

TEST_CASE_METHOD(Workspace, "record refuses a bad destination before anything is typed") {
    CHECK(damips({"record", "sum.s", "-o", "sum.s"}).status == 64);
    CHECK(read_file(folder.path("sum.s")) == summing_program);
    const ProcessResult nowhere = damips({"record", "sum.s", "-o", "missing/a.transcript"});
    CHECK(nowhere.status == 74);
    CHECK(nowhere.out.empty());
}

TEST_CASE_METHOD(Workspace, "test takes several sources and a folder") {
    folder.write("more.s", "unused: jr $ra\n");
    folder.write("cases/b.transcript", version_line + "n? <<0>>\n1\n");
    folder.write("cases/a.transcript", four);
    folder.write("cases/deep/c.txt", four);
    folder.write("cases/notes.txt", "Not a transcript.\n");
    folder.write("cases/._a.transcript", "Litter.");
    const ProcessResult result = damips({"test", "sum.s", "more.s", "cases", "--quiet"});
    CHECK(result.status == 1);
    CHECK(
        result.out ==
        "PASS cases/a.transcript\nFAIL cases/b.transcript: wrong output\nPASS cases/deep/c.txt\n2 passed, 1 failed\n");
    CHECK_THAT(damips({"test", "sum.s", "cases"}).out, has_substring("cases/b.transcript:3:1: error: wrong output"));
}

TEST_CASE_METHOD(Workspace, "test ends an endless loop without being asked to") {
    folder.write("a.transcript", four);
    folder.write("spin.s", "main: j main\n");
    folder.write("flood.s", "main: li $a0, -1000000\n li $v0, 1\n syscall\n j main\n");
    const ProcessResult spin = damips({"test", "spin.s", "a.transcript"});
    CHECK_THAT(spin.out, has_substring("FAIL a.transcript: step limit"));
    CHECK_THAT(spin.out, has_substring("spin.s:1:7: error: "));
    CHECK_THAT(spin.out, !has_substring("- expected"));
    const ProcessResult flood = damips({"test", "flood.s", "a.transcript"});
    CHECK_THAT(flood.out, has_substring("FAIL a.transcript: output limit"));
    CHECK(flood.out.size() < 2000);
}

TEST_CASE_METHOD(Workspace, "test tells its own troubles from a failed test") {
    folder.write("a.transcript", four);
    folder.write("bad.transcript", version_line + "{{oops}}\n");
    folder.write("bad.s", "main: nonsense\n");
    folder.write("empty/notes.md", "");
    CHECK(damips({"test", "sum.s"}).status == 64);
    CHECK(damips({"test", "a.transcript"}).status == 64);
    CHECK(damips({"test", "bad.s", "a.transcript"}).status == 65);
    CHECK(damips({"test", "sum.s", "missing.transcript"}).status == 66);
    CHECK(damips({"test", "sum.s", "empty"}).status == 66);
    CHECK_THAT(damips({"test", "sum.s", "a.transcript", "--max-transcript", "10"}).err,
               has_substring("--max-transcript"));
    const ProcessResult bad = damips({"test", "sum.s", "a.transcript", "bad.transcript"});
    CHECK(bad.status == 65);
    CHECK(bad.out.empty());
    CHECK_THAT(bad.err, has_substring("bad.transcript:2:1: error: unknown marker"));
}

}  // namespace
}  // namespace damips
