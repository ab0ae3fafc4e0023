# Entry point for running a compiled kernel on damips: reads a repeat count,
# calls kernel(count) and prints its checksum.

        .text
        .globl  __start
__start:
        addiu   $sp, $sp, -16
        li      $v0, 5
        syscall
        move    $a0, $v0
        jal     kernel
        move    $a0, $v0
        li      $v0, 1
        syscall
        li      $v0, 10
        syscall
