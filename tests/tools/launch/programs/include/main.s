# The function above `main` comes from another file.
        .include "double.inc"
        .globl  main
main:   li      $v0, 5
        syscall
        move    $a0, $v0
        jal     double
        move    $a0, $v0
        li      $v0, 1
        syscall
        li      $v0, 10
        syscall
