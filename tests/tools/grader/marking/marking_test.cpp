#include "tests/tools/grader/marking/helpers.hpp"

namespace damips::grading {

TEST_CASE("each way to fail has its own verdict") {
    const Assignment assignment = assignment_of(each_double + "steps = 5000\noutput = 100\n", doubles);
    const std::vector<std::pair<std::string, std::string>> programs = {
        {doubler, "passed"},
        {replaced(doubler, "add", "sub"), "wrong output"},
        {"main: ad $t0", "did not assemble"},
        {"main: lw $t0, 0($zero)", "fault"},
        {"main: b main", "step limit"},
        {"main: li $v0, 1\nsyscall\nb main", "output limit"},
        {replaced(doubler, "li $v0, 10", "li $v0, 5"), "wanted more input"},
        {"main: jr $ra", "ended early"},
    };
    for (const auto& [source, verdict] : programs) {
        const Marks marks = mark_source(assignment, source);
        CHECK(marks.items[0].verdict == verdict);
        CHECK(marks.score == (verdict == "passed" ? 2 : 0));
        CHECK(marks.items[0].feedback.find("--max") == std::string::npos);
    }
}

TEST_CASE("a test of several transcripts needs them all, and names the one that failed") {
    const Assignment assignment = assignment_of("[[test]]\nname = 'all'\ntranscripts = 't/*'\n", doubles);
    CHECK(mark_source(assignment, doubler).score == 1);
    const Marks marks = mark_source(assignment, replaced(doubler, "add", "mul"));
    CHECK(marks.score == 0);
    check_has(marks.items[0].debug_command, "--test all/10 ");
}

TEST_CASE("feedback names the line that printed the wrong character, its caller, and the step") {
    const Assignment assignment =
        assignment_of("dialect = 'mars'\n" + each_double, {transcript_file("t/x.transcript", "ab{{no newline}}\n")});
    const Marks marks =
        mark_files(assignment, {{"it's.s",
                                 "main: li $a0, 'a'\njal put\nli $a0, 'c'\njal put\nli $v0, 10\nsyscall\n"
                                 "put: li $v0, 11\nsyscall\njr $ra\n"}});
    check_has(marks.items[0].feedback, "it's.s:8: note: this line printed the first wrong character");
    check_has(marks.items[0].feedback, "it's.s:4: note: called from here");
    CHECK(marks.items[0].debug_command == "damips debug 'it'\\''s.s' --assignment 'course/hw 1' --test x --step 8");
}

TEST_CASE("a lost return address explains a step limit, long before the limit") {
    const Assignment assignment = assignment_of(each_double + "steps = 1_000_000_000_000\n", doubles);
    const Marks marks = mark_source(assignment, "main: jal f\nli $v0, 10\nsyscall\nf: jal g\njr $ra\ng: jr $ra\n");
    CHECK(marks.items[0].verdict == "step limit");
    check_has(marks.items[0].feedback, "a.s:5:1: note: the cause: `f` has lost $ra");
}

TEST_CASE("without a rule for the checks, they still explain a failure, and cost a passing program nothing") {
    const Assignment assignment = assignment_of(each_double, doubles);
    const Marks lost = mark_source(assignment, "main: jal f\nli $v0, 10\nsyscall\nf: jal g\nnop\njr $ra\ng: jr $ra\n");
    check_has(lost.items[0].feedback, "a.s:6:1: note: the cause: `f` has lost $ra");
    const std::string clobbers = replaced(doubler, "main:", "main: jal f\n") + "f: li $s0, 7\njr $ra\n";
    const Marks passed = mark_source(assignment, clobbers);
    CHECK(passed.score == 2);
    CHECK(passed.items[0].feedback.empty());
}

TEST_CASE("the checks' points need working code with no findings") {
    const Assignment assignment = assignment_of(each_double + "[checks]\npoints = 5\n", doubles);
    CHECK(mark_source(assignment, doubler).score == 7);
    CHECK(mark_source(assignment, "main: jr $ra").score == 0);
    const Marks marks = mark_source(assignment, replaced(doubler, "main:", "main: jal f\n") + "f: li $s0, 7\njr $ra\n");
    CHECK(marks.score == 2);
    check_has(marks.items[2].feedback, "$s0");
}

TEST_CASE("a finding in a hidden test is not described, and hidden tests can be left out") {
    const Assignment assignment = assignment_of(each_double + "hidden = true\n[checks]\n", doubles);
    const std::string source = replaced(doubler, "main:", "main: jal f\n") + "f: li $s0, 7\njr $ra\n";
    const Marks marks = mark_source(assignment, source);
    CHECK(marks.items[2].feedback == "the checks found a mistake in a hidden test\n");
    CHECK(marks.items[2].debug_command.empty());
    const Marks visible = mark(assignment, {.identity = {"x"}, .files = {{"a.s", source}}}, {.visible_only = true});
    CHECK(visible.items[0].verdict == "not run");
}

TEST_CASE("captures are compared across tests, and those of hidden tests are not shown") {
    const Folder files = {transcript_file("t/a.transcript", "<<21>>\n{{n = *}}\n"),
                          transcript_file("t/b.transcript", "<<33>>\n{{n = *}}\n")};
    const std::string rules =
        "[[compare]]\nname = 'd'\ncapture = 'n'\nmust = 'differ'\n[[compare]]\ncapture = 'n'\nmust = 'match'\n";
    const Marks varied = mark_source(assignment_of(each_double + rules, files), doubler);
    CHECK(varied.items[2].passed);
    check_has(varied.items[3].feedback, "\"42\" in `a` and \"66\" in `b`");
    const Marks constant = mark_source(assignment_of(each_double + rules, files), replaced(doubler, "add", "sub"));
    CHECK_FALSE(constant.items[2].passed);
    CHECK(constant.items[3].passed);
    const Marks hidden = mark_source(assignment_of(each_double + "hidden = true\n" + rules, files), doubler);
    CHECK_FALSE(hidden.items[3].passed);
    CHECK(hidden.items[3].feedback.find("42") == std::string::npos);
}

TEST_CASE("an assignment's settings apply to its transcripts") {
    const Folder files = {transcript_file("t/a.transcript", "<<2>>\n4.2\n")};
    CHECK(mark_source(assignment_of(each_double, files), doubler).score == 0);
    CHECK(mark_source(assignment_of("matching.tolerance = 0.5\n" + each_double, files), doubler).score == 1);
}

TEST_CASE("the file's name and opening comment are judged even if it does not assemble") {
    const Assignment assignment = assignment_of(
        each_double + "[file_name]\npattern = 'hw_[a-z]+\\.s'\n[opening_comment]\ncontains = 'Author'\n", doubles);
    CHECK(mark_files(assignment, {{"src/hw_ab.s", "\n#####\n# Author: A B\noops\n"}}).score == 2);
    CHECK(mark_files(assignment, {{"hw_ab.s.s", "# --- Author ---\noops\n# one two three\n"}}).score == 0);
    CHECK(mark_files(assignment, {{"xhw_ab.s", "# one two three\noops\n"}}).score == 0);
}

TEST_CASE("a banned instruction is found however it is written, but not in an expansion") {
    const std::string banned = each_double + "[banned]\ninstructions = ['mult', 'blt', 'ori']\n";
    const Assignment assignment = assignment_of(banned + "points = 3\n", doubles);
    CHECK(mark_source(assignment, doubler + "mult_: .word main # mult\n").score == 5);
    for (const char* use : {"mult $t0, $t1", "x: BLT $t0, $t1, x", ".word 0x01090018",
                            ".macro m(%op)\n%op $t0, $t1\n.end_macro\nm(mult)"}) {
        INFO(use);
        CHECK(mark_source(assignment, doubler + use).score == 2);
    }
    CHECK(mark_source(assignment_of(banned, doubles), doubler + "mult $t0, $t1").items[0].verdict ==
          "banned instruction");
}

TEST_CASE("the sources are picked from what was handed in") {
    const Assignment assignment = assignment_of(each_double + "[file_name]\npattern = 'hw\\.s'\npoints = 0\n", doubles);
    const std::string draft = "main: jr $ra\n";
    CHECK(mark_files(assignment, {{"A.ASM", doubler}, {"notes.txt", "hello"}}).score == 2);
    CHECK(mark_files(assignment, {{"a.txt", doubler}, {"readme.txt", "add it up"}}).score == 2);
    CHECK(mark_files(assignment, {{"a.s", draft}, {"b.s", doubler}}).score == 2);
    CHECK(mark_files(assignment, {{"a.s", ".include \"lib\\\\B.s\"\n"}, {"b.s", doubler}}).score == 2);
    const Marks named = mark_files(assignment, {{"hw.s", draft}, {"b.s", doubler}});
    CHECK(named.score == 0);
    check_has(named.messages, "`hw.s` was marked");
    check_has(mark_files(assignment, {{"a.pdf", "%PDF"}}).problem, "no source file");
    check_has(mark_source(assignment, " \r\n").problem, "is empty");
}

TEST_CASE("given files replace the student's copy, and tests cannot be included") {
    Folder files = doubles;
    files.push_back({"given/main.s", replaced(doubler, "add $a0, $v0, $v0", "move $a0, $v0\njal f\nmove $a0, $v0")});
    const Assignment assignment = assignment_of("given = 'given/*'\n" + each_double, files);
    CHECK(mark_files(assignment, {{"main.s", "oops"}, {"f.s", ".globl f\nf: add $v0, $a0, $a0\njr $ra"}}).score == 2);
    check_has(mark_source(assignment, ".include \"t/2.transcript\"").messages, "neither handed in nor given");
}

TEST_CASE("a program's files are its test's, and are bounded") {
    const std::string test = "[[test]]\ncall = 'copy'\nfiles = { a = 'in' }\nexpect.files = { b = 'in' }\n";
    const std::string copy =
        ".data\nfrom: .asciiz \"./a\"\nto: .asciiz \"b\"\nbuffer: .space 16\n.text\ncopy:\n"
        "la $a0, from\nli $a1, 0\nli $a2, 0\nli $v0, 13\nsyscall\n"
        "move $a0, $v0\nla $a1, buffer\nli $a2, 16\nli $v0, 14\nsyscall\nmove $t0, $v0\n"
        "la $a0, to\nli $a1, 1\nli $v0, 13\nsyscall\n"
        "move $a0, $v0\nla $a1, buffer\nmove $a2, $t0\nli $v0, 15\nsyscall\njr $ra\n";
    CHECK(mark_source(assignment_of(test, {{"in", "hello"}}), copy).score == 1);
    CHECK(mark_source(assignment_of("limits.files = 4\n" + test, {{"in", "hello"}}), copy).items[0].verdict ==
          "wrong result");
}

}  // namespace damips::grading
