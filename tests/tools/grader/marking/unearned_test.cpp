#include "tests/tools/grader/marking/helpers.hpp"

namespace damips::grading {

TEST_CASE("a result that was never set earns nothing, though registers start as zero") {
    const Assignment assignment =
        assignment_of("[[test]]\ncall = 'f'\nregisters = { a0 = 0 }\nexpect.registers = { v0 = 0, a0 = 0 }\n");
    for (const char* body :
         {"", "move $v0, $t3\n", "beqz $a0, out\nli $v0, 0\nout: ", "lw $v0, -8($sp)\nmove $v0, $s1\n"}) {
        INFO(body);
        const ItemMark mark = mark_source(assignment, std::string("f: ") + body + "jr $ra\n").items[0];
        CHECK(mark.score == 0);
        check_has(mark.feedback, "`f` returns without giving $v0 a value");
    }
    for (const char* body :
         {"li $v0, 0\n", "move $v0, $a0\n", "xor $v0, $v0, $v0\n", "move $t9, $ra\njal g\nmove $ra, $t9\n"}) {
        INFO(body);
        CHECK(mark_source(assignment, std::string("f: ") + body + "jr $ra\ng: li $v0, 0\njr $ra\n").score == 1);
    }
}

TEST_CASE("a result may be set in the delay slot of the return") {
    const Assignment assignment =
        assignment_of("dialect = 'mips32'\n[[test]]\ncall = 'f'\nexpect.registers = { v0 = 0 }\n");
    CHECK(mark_source(assignment, "f: jr $ra\nmove $v0, $zero\n").score == 1);
}

TEST_CASE("a function may write only to its blocks, its frame and its own data") {
    const Assignment assignment = assignment_of(
        "[[test]]\ncall = 'f'\nregisters = { a0 = 'x', a1 = 'y' }\nmemory.x.words = [1, 2]\nmemory.y.words = [3]\n"
        "expect.memory.x.words = [0]\n");
    const auto with = [&](const std::string& more) {
        return mark_source(assignment, ".data\nown: .word 0\n.text\nf: sw $zero, 0($a0)\n" + more + "\njr $ra\n")
            .items[0];
    };
    for (const char* fair : {"sw $zero, 4($a0)", "sb $zero, 3($a1)", "sw $a0, own", "sw $a0, 12($sp)",
                             "sw $a0, -400($sp)", "sw $a0, 0($gp)", "li $a0, 8\nli $v0, 9\nsyscall\nsw $v0, 4($v0)"}) {
        INFO(fair);
        CHECK(with(fair).passed);
    }
    check_has(with("sw $zero, 8($a0)").feedback, "a.s:5:1: error: this writes at x+8, but `x` has only 8 bytes");
    check_has(with("sb $zero, -1($a1)").feedback, "at y-1");
    check_has(with("sw $zero, 16($sp)").feedback, "in its caller's frame, 16 bytes above $sp");
    check_has(with("sw $zero, own+4").feedback, "past the end of the program's data");
    CHECK_FALSE(with("sw $zero, 4000($a0)").passed);
}

TEST_CASE("an opening comment is words, in any script, and not code") {
    const Assignment assignment = assignment_of(each_double + "[opening_comment]\nmin_words = 4\n", doubles);
    const auto passes = [&](const std::string& top) {
        return mark_source(assignment, top + doubler).items.back().passed;
    };
    for (const char* words : {"# 把输入的数字乘以二再输出\n", "# 数を読んで二倍にして表示する\n",
                              "# อ่านตัวเลขแล้วคูณสอง\n", "# add the number to itself\n", "# move $v0 to the output\n",
                              "# Автор: Анна, вторая работа\n", "# li $v0, 5\n# Doubles a typed number\n"}) {
        INFO(words);
        CHECK(passes(words));
    }
    for (const char* none :
         {"# main:\n# li $v0, 5\n# syscall\n# la $a0, text\n# jal print\n# j main\n",
          "## .data\n## text: .asciiz \"one two three four\"\n", "# ═══ ═══ ═══ ═══ ═══\n", "# 你好\n"}) {
        INFO(none);
        CHECK_FALSE(passes(none));
    }
}

}  // namespace damips::grading
