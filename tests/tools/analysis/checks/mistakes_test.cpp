// The mistakes that beginners make most, each beside a correct twin.

#include "tests/support/catch.hpp"
#include "tests/tools/analysis/checks/twins.hpp"
#include "tests/tools/cli/workspace.hpp"

namespace damips {
namespace {

TEST_CASE("a loop that goes round once too often is caught at its load") {
    check_twins(
        Check::Overrun, "this load reads past the end of `items`",
        ".data; items: .word 1, 2, 3 #cause; count: .word 3; .text; main: la $s0, items; lw $s1, count; li $t0, 0; "
        "li $a0, 0; loop: lw $t1, 0($s0) #here; add $a0, $a0, $t1; addi $s0, $s0, 4; addi $t0, $t0, 1; "
        "{ble|blt} $t0, $s1, loop; li $v0, 1; syscall" +
            quit);
}

TEST_CASE("records and tables may be read across their labels") {
    check_clean(
        ".data; point: .word 3; y: .word 4; z: .word 5; .text; main: la $t0, point; lw $t1, 4($t0); "
        "lw $t2, 8($t0); add $a0, $t1, $t2; li $v0, 1; syscall" +
        quit);
    check_clean(
        ".data; row0: .word 1, 2; row1: .word 3, 4; row2: .word 5, 6; .text; main: la $t0, row0; li $t1, 6; "
        "li $a0, 0; loop: lw $t2, 0($t0); add $a0, $a0, $t2; addi $t0, $t0, 4; addi $t1, $t1, -1; "
        "bgtz $t1, loop; li $v0, 1; syscall" +
        quit);
}

TEST_CASE("running on into a function is named, and not its lost $ra") {
    const ProcessResult result =
        Workspace("main: jal twice\nli $v0, 1\ntwice: li $t0, 1\njr $ra\n").damips({"run", "--check", "p.s"});
    CHECK(result.status == 70);
    CHECK(result.err.starts_with("p.s:2:1: warning: after this, `main` runs on into the function `twice`"));
    CHECK_THAT(result.err, !has_substring("has lost $ra"));
    CHECK_THAT(Workspace("twice: li $t0, 1\n.globl main\nmain: jal twice\n" + then_exits)
                   .damips({"run", "--check", "--entry", "main", "--max-steps", "1000", "p.s"})
                   .err,
               has_substring("p.s:1:8: warning: after this, `twice` runs on into the function `main`"));
}

TEST_CASE("`j` in place of `jal` is named, but a jump to a loop's test is not") {
    const Workspace work("main: j twice\nli $v0, 10\nsyscall\ntwice: li $v0, 2\njr $ra\n");
    CHECK(work.damips({"run", "--check", "p.s"}).err.starts_with("p.s:1:7: warning: `j` does not set $ra"));
    check_clean("main: jal count" + quit +
                "count: li $t0, 3; j test; loop: addi $t0, $t0, -1; test: bgtz $t0, loop; jr $ra");
}

TEST_CASE("an endless loop is named with the register that it waits on, and keeps its limit's status") {
    const Workspace work("main: li $t0, 0\nli $t1, 0\nloop: addiu $t1, $t1, 1\nblt $t0, 10, loop\n" + then_exits);
    const ProcessResult ended = work.damips({"run", "--check", "p.s"});
    CHECK(ended.status == 70);
    CHECK(ended.err.starts_with("p.s:4:1: warning: this loop never ends: its branch waits on $t0, which is always 0"));
    CHECK(work.damips({"run", "--check", "--max-steps", "1M", "p.s"}).status == 124);
    check_clean("main: li $t0, 2500; loop: addiu $t0, $t0, -1; bgtz $t0, loop" + quit);
}

TEST_CASE("an address is not printed as a number") {
    check_twins(Check::Addresses, "`text`",
                ".data; text: .asciiz \"Hi\"; .text; main: la $a0, text #cause; li $v0, {1|4}; syscall #here" + quit);
}

TEST_CASE("a plain run's fault is explained as under the checks") {
    const auto errors_of = [](const std::string& source) {
        return Workspace(source + then_exits).damips({"run", "p.s"}).err;
    };
    const std::string confused =
        errors_of(".data\nitems: .word 4, 8\n.text\nmain: lw $t0, items\nnop\nlw $t1, 0($t0)\n");
    CHECK_THAT(confused,
               has_substring("p.s:4:7: note: this loaded what is stored at `items`") && has_substring("use `la`"));
    const std::string lost =
        errors_of("main: li $s0, 1\njal f\nli $v0, 10\nsyscall\nf: jal g\nadd $s0, $s0, $s0\njr $ra\ng: jr $ra\n");
    CHECK_THAT(lost, has_substring("`f` has lost $ra") && !has_substring("addu"));
}

TEST_CASE("a function is named by the label that was called, and is not blamed for an argument that it restores") {
    const Workspace work("main: li $a0, 1\njal f\nli $v0, 1\nsyscall\n" + then_exits +
                         "before:\nf:\nlater: sw $a0, -4($sp)\naddiu $sp, $sp, -4\nli $a0, 2\nlw $a0, 0($sp)\naddiu "
                         "$sp, $sp, 4\njr $ra\n");
    const std::string said = work.damips({"run", "--check", "p.s"}).err;
    CHECK_THAT(said, has_substring("`f`") && !has_substring("`later`") && !has_substring("overwrote"));
}

}  // namespace
}  // namespace damips
