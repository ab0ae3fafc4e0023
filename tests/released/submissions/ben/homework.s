# Mine.
        .include "calls.inc"
        .data
counter: .word  0
buffer: .space  16
ask:    .asciiz "Number: "
label:  .asciiz "Sum "
odd:    .asciiz " is odd\n"
even:   .asciiz " is even\n"
source: .asciiz "in.txt"
target: .asciiz "out.txt"

        .text
        .globl  main
main:   la      $a0, ask
        jal     say
        li      $v0, READ_INT
        syscall
        move    $s0, $v0
        la      $a0, ask
        jal     say
        li      $v0, READ_INT
        syscall
        mul     $s0, $s0, $v0
        la      $a0, label
        jal     say
        move    $a0, $s0
        li      $v0, PRINT_INT
        syscall
        andi    $t0, $s0, 1
        la      $a0, odd
        bnez    $t0, tell
        la      $a0, even
tell:   jal     say
        li      $v0, 10
        syscall

total:  li      $v0, 0
        li      $s1, 9
next:   lw      $t0, 0($a0)
        addu    $v0, $v0, $t0
        sw      $v0, 0($a0)
        addiu   $a0, $a0, 4
        addiu   $a1, $a1, -1
        bgtz    $a1, next
        move    $v1, $a0
        jr      $ra

mixed:  lh      $t0, 0($a0)
        lb      $t1, 0($a1)
        lw      $t2, 16($sp)
        addu    $t0, $t0, $t1
        addu    $t0, $t0, $t2
        lw      $t1, 24($sp)
        sw      $t0, 0($t1)
        l.s     $f0, 0($a2)
        add.s   $f0, $f0, $f12
        lw      $t0, 20($sp)
        l.d     $f2, 0($t0)
        add.d   $f2, $f2, $f14
        lw      $t0, counter
        addiu   $t0, $t0, 1
        sw      $t0, counter
        move    $a0, $a3
        j       say

copy:   la      $a0, source
        li      $a1, 0
        li      $a2, 0
        li      $v0, 13
        syscall
        move    $a0, $v0
        la      $a1, buffer
        li      $a2, 16
        li      $v0, 14
        syscall
        move    $t0, $v0
        la      $a0, target
        li      $a1, 0x41
        li      $a2, 0x1a4
        li      $v0, 13
        syscall
        move    $a0, $v0
        la      $a1, buffer
        move    $a2, $t0
        li      $v0, 15
        syscall
        jr      $ra
