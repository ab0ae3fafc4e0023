# System calls: prints 500 lines, each a number, a string, a number and a character.
# Reads a repeat count, calls kernel(count) and prints its checksum.

        .text
        .globl  main
main:   li      $v0, 5
        syscall
        move    $a0, $v0
        jal     kernel
        move    $a0, $v0
        li      $v0, 1
        syscall
        li      $v0, 10
        syscall

        .globl  kernel
kernel: move    $t7, $a0
        li      $t1, 0
again:  li      $t0, 500
line:   move    $a0, $t0
        li      $v0, 1
        syscall
        la      $a0, words
        li      $v0, 4
        syscall
        mul     $a0, $t0, $t0
        addu    $t1, $t1, $a0
        li      $v0, 1
        syscall
        li      $a0, 10
        li      $v0, 11
        syscall
        addiu   $t0, $t0, -1
        bgtz    $t0, line
        addiu   $t7, $t7, -1
        bgtz    $t7, again
        move    $v0, $t1
        jr      $ra

        .data
words:  .asciiz " squared is "
