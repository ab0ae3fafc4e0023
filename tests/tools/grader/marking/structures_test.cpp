#include <fmt/core.h>

#include "tests/tools/grader/marking/helpers.hpp"

namespace damips::grading {
namespace {

// Puts $a1 before the list at $a0.
const std::string push =
    "push: move $t0, $a0\nli $a0, 8\nli $v0, 9\nsyscall\nsw $a1, 0($v0)\nsw $t0, 4($v0)\njr $ra\nnop\n";

std::string feedback_on(const Assignment& assignment, const std::string& source) {
    const ItemMark mark = mark_source(assignment, source).items[0];
    CHECK_FALSE(mark.passed);
    return mark.feedback;
}

std::string mistakes_in(const std::string& toml) {
    const ParsedAssignment parsed = parse_with(toml, {});
    return render(parsed.diagnostics, parsed.sources);
}

}  // namespace

TEST_CASE("a list is checked wherever it lies, and a broken one is explained") {
    const Assignment assignment = assignment_of(
        "[[test]]\ncall = 'push'\nregisters = { a0 = { list = [2, 3] }, a1 = 1 }\nexpect.registers.v0.list = [1, 2, "
        "3]\n");
    CHECK(mark_source(assignment, push).score == 1);
    CHECK(mark_source(assignment, replaced(push, "syscall", "syscall\nli $a0, 40\nli $v0, 9\nsyscall")).score == 1);
    const auto with = [&](const std::string& from, const std::string& to) {
        return feedback_on(assignment, replaced(push, from, to));
    };
    check_has(with("sw $a1", "sw $a0"), "node 1 of the list at $v0 is 8, but should be 1");
    check_has(with("sw $a1", "sw $a0"), "found:    8 -> 2 -> 3 -> null");
    check_has(with("sw $t0", "sw $zero"), "has 1 node, but should have 3");
    check_has(with("sw $t0", "sw $v0"), "leads back to node 1, so the list is a cycle");
    check_has(with("sw $t0", "sw $a1"),
              "next pointer of node 1 of the list at $v0 is 0x00000001, which is not an address");
    check_has(with("sw $t0", "addiu $t0, $t0, 2\nsw $t0"), "is not aligned");
    check_has(with("sw $t0", "sw $ra"), "is in the program's code");
    check_has(with("syscall", "addiu $v0, $sp, -8"), "in a stack frame that has ended");
    check_has(with("jr $ra", "sw $a1, 8($t0)\njr $ra"), "at list1+8, but `list1` has only 8 bytes");
}

TEST_CASE("nodes are laid out as the test says") {
    // The words are the next pointer, the back pointer and a name. This returns the name after going on and back.
    const Assignment list = assignment_of(
        "[[test]]\ncall = 'f'\nregisters.a0 = 'l'\nexpect.registers.v0.asciiz = 'a'\n"
        "memory.l = { list = [{ asciiz = 'a' }, { asciiz = 'b' }], links = 0, back = 1 }\n"
        "expect.memory.l = { list = ['*', { asciiz = 'b' }], links = 0, back = 1 }\n");
    const std::string walk = "f: lw $t0, 0($a0)\nlw $t1, 4($t0)\nlw $v0, 8($t1)\njr $ra";
    CHECK(mark_source(list, walk).score == 1);
    check_has(feedback_on(list, replaced(walk, "jr", "sw $zero, 4($t0)\njr")), "should lead to node 1");

    const Assignment tree = assignment_of(
        "[[test]]\ncall = 'f'\nregisters.a0 = 't'\nmemory.t.tree = [5, [2, [1], []], [9]]\n"
        "expect.memory.t.tree = [5, [9], [2, [1], []]]\n");
    const std::string swap = "f: lw $t0, 4($a0)\nlw $t1, 8($a0)\nsw $t1, 4($a0)\nsw $t0, 8($a0)\njr $ra";
    CHECK(mark_source(tree, swap).score == 1);
    check_has(feedback_on(tree, "f: jr $ra"), "root.left.left of the tree at t should be null");
    check_has(feedback_on(tree, replaced(swap, "sw $t0", "sw $zero")), "root.right of the tree at t is null");
    check_has(feedback_on(tree, replaced(swap, "sw $t0", "sw $t1")), "a cycle or a shared node");
}

TEST_CASE("calls in a row share memory and results, and each keeps the rules") {
    const std::string test =
        "[[test]]\ncall = 'push'\nregisters = { a0 = 0, a1 = 1 }\nkeep.v0 = 'l'\n"
        "[[test.then]]\ncall = 'push'\nregisters = { a0 = 'l', a1 = 2 }\nkeep.v0 = 'l'\n"
        "expect.registers.v0 = { list = [2, 1], heap = true }\n"
        "[[test.then]]\ncall = 'same'\nregisters.a0 = 'l+4'\nexpect.registers.v0 = 'l+4'\nexpect.memory.l.list = [2, "
        "1]\n";
    const std::string source = push + "same: move $v0, $a0\njr $ra\nnop\n";
    for (const std::string dialect : {"spim", "mars", "mips32"}) {
        INFO(dialect);
        const Assignment assignment = assignment_of(replaced("dialect = '?'\n", "?", dialect) + test);
        CHECK(mark_source(assignment, source).score == 1);
        check_has(feedback_on(assignment, replaced(source, "sw $t0", "sw $zero")),
                  "in call 2 of 3, to `push`:\nthe list at $v0 has 1");
        check_has(feedback_on(assignment, replaced(source, "move $v0, $a0", "")), "`same` returns without giving $v0");
        check_has(feedback_on(assignment, replaced(source, "same:", "same: sw $a0, 16($sp)\n")), "caller's frame");
        check_has(feedback_on(assignment, replaced(source, "syscall", "la $v0, n") + ".data\nn: .word 0, 0"),
                  "not on the heap");
        check_has(feedback_on(assignment, push), "the test calls `same`, but there is no such function");
    }
}

TEST_CASE("memory is given and expected at an address or a label, in any test") {
    const std::string memory = "memory.n = { at = 0x10010000, words = [20, 0] }\nexpect.memory.n.words = [20, 40]\n";
    const std::string body = "lui $t0, 0x1001\nlw $t1, 0($t0)\nadd $t1, $t1, $t1\nsw $t1, 4($t0)\n";
    const std::string leave = "li $v0, 10\nsyscall\n";
    for (const std::string dialect : {"dialect = 'spim'\n", "dialect = 'mars'\n"}) {
        const Assignment whole = assignment_of(fmt::format("{}[[test]]\n{}", dialect, memory));
        CHECK(mark_source(whole, fmt::format("main: {}li $v0, 1\nsyscall\n{}", body, leave)).score == 1);
        check_has(feedback_on(whole, "main: " + leave), "n[1] is 0, but should be 40");
        const Assignment call = assignment_of(
            fmt::format("{}[[test]]\ncall = 'f'\nmemory.b.words = 7\nexpect.memory.b.words = 7\n{}", dialect, memory));
        CHECK(mark_source(call, "f: " + body + "jr $ra").score == 1);
    }
    const Assignment labelled = assignment_of(each_double + "expect.memory.calls.words = 1\n", doubles);
    CHECK(mark_source(labelled, doubler + ".data\ncalls: .word 1").score == 2);
    check_has(feedback_on(labelled, doubler), "`calls` to label 4 bytes");
}

TEST_CASE("mistakes in structures and calls are reported") {
    const std::string call = "[[test]]\ncall = 'f'\n";
    check_has(mistakes_in(call + "registers.a0.list = [[1, 2], 3]"), "each node must have 2 values");
    check_has(mistakes_in(call + "registers.a0 = { list = [1], links = 4 }"), "count words, not bytes");
    check_has(mistakes_in(call + "registers.a0.tree = [1, [2]]"), "two subtrees");
    check_has(mistakes_in(call + "expect.registers.v0 = '?'"), "has not been recorded");
    check_has(mistakes_in(call + "registers.a0 = 'r'\nkeep.v0 = 'r'"), "no block of its own called `r`");
    check_has(mistakes_in(call + "keep.v0 = 'r'\n[[test.then]]\ncall = 'g'\nmemory.b.words = ['r']"),
              "cannot hold a result");
}

}  // namespace damips::grading
