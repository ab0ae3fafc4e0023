// Uninitialised values, overruns and strings.

#include "tests/support/catch.hpp"
#include "tests/tools/analysis/checks/twins.hpp"

namespace damips {
namespace {

const std::string print_a0 = "; li $v0, 4; syscall #here" + quit;
const std::string allocates = "main: li $a0, 16; li $v0, 9; syscall;";

}  // namespace

TEST_CASE("an unset register is reported where it is used") {
    const std::string start = "main: {|li $t0, 0};";
    const auto check_use = [&](const std::string& use) {
        check_twins(Check::Uninitialised, "$t0 is used here, but is uninitialised", start + use + quit);
    };
    check_use("addiu $t0, $t0, 1 #here");
    check_use("beqz $t0, on #here; on: nop");
    check_use("addu $t1, $gp, $t0 #here; lw $t2, 0($t1)");
    check_use("mtc1 $zero, $f0; swxc1 $f0, $t0($gp) #here");
    check_use("lwxc1 $f0, $t0($gp) #here");
    check_twins(Check::Uninitialised, "$f4 is used",
                "main: {|mtc1 $zero, $f4}; mtc1 $zero, $f2; madd.s $f0, $f4, $f2, $f2 #here" + quit);
    check_twins(Check::Uninitialised, "$f4 is used",
                "main: {|mtc1 $zero, $f4; mtc1 $zero, $f5}; add.d $f0, $f4, $f4 #here" + quit);
}

TEST_CASE("an unset register is followed through copies, spills and calls") {
    check_twins(Check::Uninitialised, "$a0 is used here, but is uninitialised: it is a copy of $s3",
                "main: {|li $s3, 0}; move $t0, $s3; addiu $sp, $sp, -8; sw $t0, 0($sp); lw $a0, 0($sp); li $v0, 1; "
                "syscall #here" +
                    quit);
    check_twins(Check::Uninitialised, "copy of $t5",
                ".data; x: .word 0; .text; main: {|li $t5, 0}; sw $t5, x; lw $t0, x; sll $t0, $t0, 1 #here" + quit);
    check_twins(Check::Uninitialised, "$t5 is used",
                "main: jal f; {|li $t5, 0}; sll $t0, $t5, 1 #here" + quit + "f: jr $ra");
}

TEST_CASE("the stack and the heap must be stored to before they are used") {
    check_twins(
        Check::Uninitialised, "stack slot",
        "main: addiu $sp, $sp, -8; sw $zero, 0($sp); lw $t0, {4|0}($sp) #cause; move $t1, $t0; sll $t1, $t1, 1 #here" +
            quit);
    check_twins(Check::Uninitialised, "stack slot",
                "main: addiu $sp, $sp, -8; sw $zero, 0($sp); {addiu $sp, $sp, 8; addiu $sp, $sp, -8|};"
                "lw $t0, 0($sp) #cause; sll $t0, $t0, 1 #here" +
                    quit);
    check_twins(
        Check::Uninitialised, "from the heap",
        allocates +
            "{|sw $zero, 4($v0)}; lw $t0, 4($v0) #cause; sw $t0, 8($v0); lw $t1, 8($v0); sll $t1, $t1, 1 #here" + quit);
}

TEST_CASE("a store must stay within its object") {
    const std::string data = ".data; a: .space {12|16} #cause; n: .word 0; .text; main:";
    check_twins(
        Check::Overrun, "store overruns `a` into `n`",
        data + "la $t0, a; addiu $t1, $t0, 16; again: sw $zero, 0($t0) #here; addiu $t0, $t0, 4; bne $t0, $t1, again" +
            quit);
    check_twins(Check::Overrun, "`a` has 12 bytes", data + "li $t0, 12; sb $zero, a($t0) #here" + quit);
    check_twins(Check::Overrun, "offset 15",
                data + "la $a0, a; jal f" + quit + "f: li $t0, 12; addu $t0, $t0, $a0; sw $zero, 0($t0) #here; jr $ra");
}

TEST_CASE("read_string must stay within its buffer, and printing the result adds no finding") {
    check_twins(Check::Overrun, "input overruns `name` into `n`",
                ".data; name: .space {4|20} #cause; n: .space 20; .text; main: la $a0, name; li $a1, 20; li $v0, 8;"
                "syscall #here; li $v0, 4; syscall" +
                    quit,
                {.input = "a long name\n"});
}

TEST_CASE("a printed string needs a terminator of its own") {
    const auto check_followed_by = [](const std::string& next) {
        check_twins(Check::Unterminated, "no terminator",
                    ".data; s: {.ascii|.asciiz} \"abc\" #cause;" + next + "; .text; main: la $a0, s" + print_a0);
    };
    check_followed_by("t: .asciiz \"more\"");
    check_followed_by("t: .word 5");
    check_followed_by("");
    check_twins(Check::Unterminated, "no terminator",
                allocates + "move $a0, $v0; li $t0, 65; sb $t0, 0($a0); {|sb $zero, 1($a0)}" + print_a0);
}

}  // namespace damips
