// Correct programs that a checker could take for faulty ones.

#include "tests/support/catch.hpp"
#include "tests/tools/analysis/checks/twins.hpp"

namespace damips {

TEST_CASE("a register may be saved anywhere, by any means") {
    const std::string caller = ".data; .align 3; slot: .space 16; .text; main: jal f; li $s0, 5; jal f" + quit;
    check_clean(caller + "f: move $t0, $s0; li $s0, 1; move $s0, $t0; jr $ra");
    check_clean(caller + "f: sw $s0, slot; li $s0, 1; lw $s0, slot; jr $ra");
    check_clean(caller + "f: mtc1 $s0, $f4; li $s0, 1; mfc1 $s0, $f4; jr $ra");
    check_clean(caller + "f: s.d $f20, slot; mtc1 $gp, $f20; l.d $f20, slot; jr $ra");
    check_clean(caller + "f: la $t0, slot; usw $s0, 1($t0); li $s0, 1; ulw $s0, 1($t0); jr $ra");
    check_clean(caller + "f: move $t9, $ra; li $ra, 0; jr $t9");
}

TEST_CASE("jumps are not calls, and calls need no global label") {
    check_clean(".globl other; main: li $t0, 1; j other; other: sll $t0, $t0, 1" + quit);
    check_clean("main: jal f" + quit + "f: la $t0, next; jr $t0; next: j g; g: jr $ra");
    check_clean("main: la $ra, back; j f; back: nop" + quit + "f: jr $ra");
    check_twins(Check::SavedRegisters, "$s0",
                "main: la $t0, f; jalr $t0" + quit + "f: li {$s0|$t0}, 1 #cause; jr $ra #here");
}

TEST_CASE("deep recursion and a call used as a jump are fine") {
    check_clean("main: li $a0, 500; jal f" + quit +
                "f: beqz $a0, out; addiu $sp, $sp, -8; sw $ra, 0($sp); addiu $a0, $a0, -1; jal f; lw $ra, 0($sp);"
                "addiu $sp, $sp, 8; out: jr $ra");
    check_clean("main: li $t0, 500; again: beqz $t0, out; addiu $t0, $t0, -1; jal again; out: nop" + quit);
    check_clean("main: jal f" + quit + "f: move $t9, $ra; jal on; nop; on: move $ra, $t9; jr $ra");
}

TEST_CASE("an unset value may be cancelled, copied or stored") {
    check_clean(
        "main: xor $t0, $t0, $t0; subu $t1, $t1, $t1; and $t2, $t2, $zero; andi $t3, $t3, 0;"
        "addu $t0, $t0, $t1; addu $t2, $t2, $t3" +
        quit);
    check_clean("main: addiu $sp, $sp, -8; lw $t0, 0($sp); sw $t0, 4($sp); move $t1, $s0" + quit);
    check_clean("main: addiu $sp, $sp, -8; sb $zero, 0($sp); lw $t0, 0($sp); andi $t0, $t0, 255" + quit);
    check_clean(".data; n: .space 4; .text; main: lw $t0, n; addiu $t0, $t0, 1" + quit);
}

TEST_CASE("a temporary may be spilled around a call, and system calls keep it") {
    check_clean(
        "main: li $t0, 1; addiu $sp, $sp, -8; sw $t0, 0($sp); jal f; lw $t0, 0($sp); move $a0, $t0; li $v0, 1;"
        "syscall; sll $t0, $t0, 1" +
        quit + "f: li $t0, 2; jr $ra");
}

TEST_CASE("a frame is measured from the $sp that the function was given") {
    check_clean("main: addiu $sp, $sp, -24; jal f" + quit +
                    "f: addiu $sp, $sp, -24; sw $ra, 20($sp); jal g; lw $ra, 20($sp); addiu $sp, $sp, 24; g: jr $ra",
                {.checks = CheckSet().set()});
}

TEST_CASE("a handler may use the kernel's registers, and call a function of the program") {
    check_clean("main: teq $zero, $zero" + quit +
                "f: jr $ra; .ktext 0x80000180; la $k1, f; jalr $k1; mfc0 $k0, $14;"
                "addiu $k0, $k0, 4; mtc0 $k0, $14; eret");
}

TEST_CASE("records, end labels and strings in parts overrun nothing") {
    check_clean(".data; point: ; x: .word 0; y: .word 0; .text; main: la $t0, point; sw $zero, 4($t0)" + quit);
    check_clean(".data; a: .space 8; end: .word 0; .text; main: la $t0, end; sw $zero, -4($t0)" + quit);
    check_clean(
        ".data; s: .ascii \"a\"; .ascii \"b\"; .byte 0; t: .word 1; .text; main: la $a0, s; li $v0, 4; syscall" + quit);
    check_clean(".data; s: .space 8; t: .word 1; .text; main: la $a0, s; li $a1, 8; li $v0, 8; syscall" + quit,
                {.input = "far too long\n"});
}

}  // namespace damips
