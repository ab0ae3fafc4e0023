// The examples that `damips new` offers, and assignments made from a teacher's own files.

#include "tests/tools/cli/assignment_commands/course.hpp"

namespace damips {
namespace {

TEST_CASE_METHOD(Workspace, "an example's solution gets full marks, and a broken copy loses only what it should") {
    struct Breakage {
        std::string example, file, right, wrong, full, left;
    };
    const Breakage each = GENERATE(values<Breakage>({
        {"parts", "solution/largest.s", "bgtz", "oops", "10 / 10", "7 / 10"},
        {"parts", "solution/largest.s", "lw      $v0, 0($a0)", "li $v0, 0", "10 / 10", "9 / 10"},
        {"parts", "solution/height.s", "lw      $s0, 4($sp)", "", "10 / 10", "4 / 10"},
        {"includes", "solution/palindrome.s", "bgeu", "oops", "5 / 5", "2 / 5"},
        {"includes", "solution/length.s", "$v0, 0", "$v0, 1", "5 / 5", "0 / 5"},
        {"programs", "solution/upper.s", "-32", "-31", "8 / 8", "6 / 8"},
        {"programs", "solution/reverse.s", "bgeu", "oops", "8 / 8", "6 / 8"},
        {"programs", "solution/sort.s", "shift:", "shift: nop\nnop\nnop\n", "8 / 8", "7 / 8"},
        {"pairs", "solution.s", "$s0, 8", "$s0, 7", "6 / 6", "4 / 6"},
    }));
    CAPTURE(each.example, each.wrong);
    REQUIRE(damips({"new", "hw", "--from", each.example}).status == 0);
    const std::string solution = "hw/" + each.file.substr(0, each.file.find('/'));
    CHECK_THAT(damips({"test", solution, "hw", "--hidden"}).out, has_substring("Score: " + each.full));
    write("hw/" + each.file, with(read("hw/" + each.file), each.right, each.wrong));
    CHECK_THAT(damips({"test", solution, "hw", "--hidden"}).out, has_substring("Score: " + each.left));
}

TEST_CASE_METHOD(Workspace, "new starts from a solution and inputs, and record keeps the outputs fresh") {
    write("echo.s", "main: " + then_echoes_a_number + then_exits);
    write("one.txt", "1\n");
    write("two.txt", "2\n");
    REQUIRE(damips({"new", "hw", "--solution", "echo.s", "one.txt", "two.txt"}).status == 0);
    CHECK(read("hw/tests/two.out") == "2");
    CHECK_THAT(read("hw/assignment.toml"), has_substring("\ndialect = \""));
    CHECK(damips({"test", "echo.s", "hw"}).status == 0);

    write("hw/tests/one.out", "stale");
    write("hw/tests/three.in", "3\n");
    CHECK(damips({"test", "echo.s", "hw"}).status == 65);
    CHECK(damips({"record", "echo.s", "hw"}).status == 0);
    CHECK(read("hw/tests/one.out") + read("hw/tests/three.out") == "13");
}

TEST_CASE_METHOD(Workspace, "new starts from a folder of pairs, once each input has its output") {
    write("cases/a.in", "");
    CHECK_THAT(damips({"new", "hw", "cases"}).err, has_substring("cases/a.out"));
    write("cases/a.out", "Hi");
    REQUIRE(damips({"new", "hw", "cases"}).status == 0);
    CHECK(damips({"test", "p.s", "hw"}).status == 0);
}

TEST_CASE_METHOD(Workspace, "record refreshes the parts that assemble") {
    REQUIRE(damips({"new", "hw", "--from", "parts"}).status == 0);
    const std::string right = read("hw/tests/height.transcript");
    write("hw/tests/height.transcript", with(right, "3\n", "9\n"));
    write("hw/solution/largest.s", "oops\n");
    CHECK(damips({"record", "hw/solution", "hw"}).status == 1);
    CHECK(read("hw/tests/height.transcript") == right);
}

}  // namespace
}  // namespace damips
