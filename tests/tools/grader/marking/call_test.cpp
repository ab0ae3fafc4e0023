#include "tests/tools/grader/marking/helpers.hpp"

namespace damips::grading {

TEST_CASE("a function is called with registers and memory, in every dialect") {
    const std::string test =
        "[[test]]\ncall = 'swap'\nregisters = { a0 = 'pair' }\nmemory.pair.words = [1, -2]\n"
        "expect.memory.pair.words = [-2, 1]\nexpect.registers = { v0 = 'pair+4' }\n[checks]\n";
    const std::string swap =
        "swap: lw $t0, 0($a0)\nlw $t1, 4($a0)\nsw $t1, 0($a0)\nsw $t0, 4($a0)\naddiu $v0, $a0, 4\njr $ra\nnop\n";
    for (const std::string dialect : {"auto", "spim", "mars", "mips32"}) {
        INFO(dialect);
        const Assignment assignment = assignment_of(replaced("dialect = '?'\n", "?", dialect) + test);
        CHECK(mark_source(assignment, swap).score == 2);
        CHECK(mark_source(assignment, "main: b main\nnop\n" + swap).score == 2);
        const ItemMark wrong = mark_source(assignment, replaced(swap, "sw $t0", "sw $t1")).items[0];
        CHECK(wrong.verdict == "wrong result");
        check_has(wrong.feedback, "pair[1] is -2, but should be 1");
        check_has(mark_source(assignment, replaced(swap, "$a0, 4", "$a0, 8")).items[0].feedback, "$v0 is pair+8");
        CHECK(mark_source(assignment, replaced(swap, "jr $ra", "li $v0, 10\nsyscall")).items[0].verdict ==
              "ended early");
        CHECK(mark_source(assignment, replaced(swap, "jr $ra", "")).items[0].verdict == "fault");
        CHECK(mark_source(assignment, replaced(swap, "jr $ra", "li $s0, 9\njr $ra")).score == 1);
        check_has(mark_source(assignment, replaced(swap, "swap", "Swap")).items[0].feedback, "is it `Swap`?");
    }
}

TEST_CASE("the caller does not turn a SPIM submission into a MARS one") {
    const Assignment assignment = assignment_of("[[test]]\ncall = 'f'\nexpect.registers = { v0 = 10 }\n");
    // MARS would refuse the missing function, and read 010 as 8.
    CHECK(mark_source(assignment, "main: jal missing\nli $v0, 10\nsyscall\nf: li $v0, 010\njr $ra\n").score == 1);
}

TEST_CASE("a call takes floating-point values, words on the stack and text") {
    const Assignment assignment = assignment_of(
        "[[test]]\ncall = 'f'\nregisters = { f12 = { double = 0.1 }, f14 = 1.5 }\nstack = [0, 0, 0, 0, 'b']\n"
        "memory.b.asciiz = 'hi'\nexpect.output = 'hi'\nexpect.registers = { f0 = { double = 0.3 }, f2 = 3 }\n");
    const std::string source =
        "f: add.d $f0, $f12, $f12\nadd.d $f0, $f0, $f12\nadd.s $f2, $f14, $f14\n"
        "lw $a0, 16($sp)\nli $v0, 4\nsyscall\njr $ra\n";
    CHECK(mark_source(assignment, source).score == 1);
    check_has(mark_source(assignment, replaced(source, "add.s", "mul.s")).items[0].feedback, "$f2 is 2.25");
    CHECK(mark_source(assignment, replaced(source, "syscall", "")).items[0].verdict == "wrong output");
}

TEST_CASE("feedback on a call speaks of the function, and of no transcript") {
    const Assignment assignment = assignment_of("[[test]]\ncall = 'f'\nexpect.output = '7'\nsteps = 100\n");
    const auto feedback = [&](const std::string& source) {
        std::string text = mark_source(assignment, source).items[0].feedback;
        CHECK(text.find("transcript") == std::string::npos);
        return text;
    };
    check_has(feedback("f: b f"), "f()\na.s:1:4: error: step limit");
    check_has(feedback("f: lw $t0, 1($zero)"), "f()\na.s:1:4: error: unaligned");
    check_has(feedback("f: li $v0, 5\nsyscall\njr $ra"), "the function reads input at a.s:2");
    const std::string wrong = feedback("f: li $a0, 8\nli $v0, 1\nsyscall\njr $ra");
    for (const char* part : {"the function's output differs", "- \"7\"", "+ \"8\"", "a.s:3"}) check_has(wrong, part);
}

TEST_CASE("a call can set and inspect the submission's own data") {
    const Assignment assignment = assignment_of(
        "[[test]]\ncall = 'tick'\nmemory.count = { words = 41, own = true }\nexpect.memory.count.words = 42\n");
    const std::string source =
        ".data\ncount: .word 0\n.text\ntick: lw $t0, count\naddi $t0, $t0, 1\nsw $t0, count\njr $ra";
    CHECK(mark_source(assignment, source).score == 1);
    check_has(mark_source(assignment, "tick: jr $ra").items[0].feedback, "`count` to label 4 bytes");
}

}  // namespace damips::grading
