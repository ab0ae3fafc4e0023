// `new`, and what a student does with the result: `test` and `debug`.
#include "tests/tools/cli/assignment_commands/course.hpp"

namespace damips {

TEST_CASE_METHOD(Course, "the starter's solution gets full marks, however the assignment is named") {
    for (const char* location : {"hw", "hw/", "hw/assignment.toml"}) {
        const ProcessResult all = damips({"test", "hw/solution.s", location, "--hidden"});
        INFO(all.out << all.err);
        CHECK(all.status == 0);
        CHECK(has(all.out, "large"));
    }
    CHECK(shell("cd hw && \"$0\" test solution.s . --hidden").status == 0);
    CHECK(damips({"test", path("hw/solution.s"), "hw"}).status == 0);
    CHECK(shell("cd hw/tests && \"$0\" test ../solution.s ..").status == 0);
}

TEST_CASE_METHOD(Workspace, "a copy of dama is passed by its solution") {
    REQUIRE(damips({"new", "checkers", "--from", "dama"}).status == 0);
    CHECK(damips({"test", "checkers/ARCHxx.s", "checkers", "--hidden"}).status == 0);
}

TEST_CASE_METHOD(Workspace, "new writes nothing if it would replace anything") {
    write("hw/solution.s", "mine");
    const ProcessResult result = damips({"new", "hw"});
    CHECK(result.status == 74);
    CHECK(has(result.err, "hw/solution.s"));
    CHECK(read("hw/solution.s") == "mine");
    CHECK(files_in(path("hw"), "").size() == 1);
}

TEST_CASE_METHOD(Course, "a student sees visible failures and nothing of hidden tests") {
    mutate("greatest common divisor is", "answer is");
    const ProcessResult result = damips({"test", "gcd.s", "hw"});
    CHECK(result.status == 1);
    CHECK(has(result.out, "wrong output"));
    CHECK(has(result.out, "Not run: 1 hidden test"));
    CHECK_FALSE(has(result.out, "large"));
    CHECK_FALSE(has(result.out, "1000000007"));
}

TEST_CASE_METHOD(Course, "one mistake is explained once, and other mistakes apart from it") {
    const auto times = [](const std::string& text, std::string_view part) {
        return text.find(part) == std::string::npos ? "never" : text.find(part) == text.rfind(part) ? "once" : "often";
    };
    const auto [old, wrong, words] = GENERATE(table<std::string, std::string, std::string>({
        {"main:   la    $a0, first", "main: lw $a0, 0($zero)", "bad address"},
        {"li    $v0, 5 ", "jal gcd\nli $v0, 5 ", "found what may be the cause"},
        {"First number", "Frist number", "Frist"},
    }));
    mutate(old, wrong);
    const std::string marked = damips({"test", "gcd.s", "hw", "--hidden"}).out;
    CAPTURE(marked);
    CHECK(times(marked, words) == std::string("once"));
    CHECK(times(marked, ", the same as in ") == std::string("often"));
    if (!has(wrong, "jal")) CHECK(times(damips({"test", "gcd.s", "hw/tests"}).out, words) == std::string("once"));

    mutate("found:  move  $v0, $a0", "found: addiu $v0, $a0, 1");
    CHECK_FALSE(has(damips({"test", "gcd.s", "hw", "--hidden"}).out, "the same as in"));
}

TEST_CASE_METHOD(Course, "a failed bonus does not fail the command") {
    mutate("gcd:    beqz", "gcd:    beqz $a0, found\n beqz");
    const ProcessResult result = damips({"test", "gcd.s", "hw"});
    CHECK(has(result.out, "wrong result"));
    CHECK(result.status == 0);
}

TEST_CASE_METHOD(Course, "included files go with the named ones") {
    write("work/main.s", "# Reads two numbers and prints their divisor.\n.include \"parts/all.s\"\n");
    write("work/parts/all.s", read("hw/solution.s"));
    CHECK(damips({"test", "work/main.s", "hw"}).status == 0);
}

TEST_CASE_METHOD(Course, "a mistake in an assignment has its line") {
    write("hw/assignment.toml", "format = 1\ntitel = 3\n");
    const ProcessResult result = damips({"test", "hw/solution.s", "hw"});
    CHECK(result.status == 65);
    CHECK(has(result.err, "assignment.toml:2"));
}

TEST_CASE_METHOD(Course, "the command in the feedback opens the test") {
    mutate("greatest common divisor is", "answer is");
    const std::string feedback = damips({"test", "gcd.s", "hw"}).out;
    const std::size_t start = feedback.find(" debug gcd.s");
    REQUIRE(start != std::string::npos);
    const std::string arguments = feedback.substr(start, feedback.find('\n', start) - start);
    const ProcessResult session = shell("echo 'print $s0' | \"$0\"" + arguments);
    INFO(session.out << session.err);
    CHECK(session.status == 0);
    CHECK(has(session.out, "syscall"));
    CHECK(has(session.out, "= 6"));
}

TEST_CASE_METHOD(Course, "a call test opens with its registers, also after a restart") {
    const ProcessResult session = damips({"debug", "hw/solution.s", "--assignment", "hw", "--test", "gcd-call"},
                                         "break gcd\ncontinue\nprint $a0\ncontinue\nrun\nprint $a1\n");
    INFO(session.out << session.err);
    CHECK(has(session.out, "= 84"));
    CHECK(has(session.out, "= 36"));
}

TEST_CASE_METHOD(Course, "the teacher opens a hidden test by the command in the results") {
    mutate("greatest common divisor is", "answer is");
    REQUIRE(damips({"grade", "hw", "gcd.s", "-o", "out"}).status == 0);
    const std::string results = read("out/results.json");
    const std::size_t start = results.find("damips debug gcd.s --assignment hw --test large");
    REQUIRE(start != std::string::npos);
    const std::string command = results.substr(start + 6, results.find('"', start) - start - 6);
    CHECK(has(shell("echo continue | \"$0\"" + command).out, "The answer is 1000000007"));

    const ProcessResult unknown = damips({"debug", "gcd.s", "--assignment", "hw", "--test", "huge"});
    CHECK(unknown.status == 64);
    CHECK(has(unknown.err, "coprime"));
}

TEST_CASE_METHOD(Course, "hidden tests' details reach students only once they are released") {
    mutate("greatest common divisor is", "answer is");
    REQUIRE(damips({"grade", "hw", "gcd.s", "-o", "out"}).status == 0);
    CHECK_FALSE(has(read("out/feedback/gcd.txt"), "1000000007"));
    REQUIRE(damips({"grade", "hw", "gcd.s", "-o", "out", "--release-hidden"}).status == 0);
    CHECK(has(read("out/feedback/gcd.txt"), "--- large: wrong output"));
    CHECK(has(read("out/feedback/gcd.txt"), "1000000007"));
}

TEST_CASE_METHOD(Course, "a folder may stand for the program") {
    write("my work/gcd.s", with(read("hw/solution.s"), "divu", "mult"));
    write("my work/notes.txt", "to do\n");
    CHECK(has(damips({"test", "my work", "hw"}).out, "damips debug 'my work' --assignment hw"));
    CHECK(damips({"debug", "my work", "--assignment", "hw", "--test", "coprime"}).status == 0);
    CHECK(damips({"test", "my work", "hw/tests/visible"}).status == 1);
    write("my work/gcd.s", read("hw/solution.s"));
    CHECK(damips({"test", "my work", "hw"}).status == 0);
    CHECK(damips({"test", "my work", "hw/tests/visible"}).status == 0);
}

}  // namespace damips
