# The program that the fuzzed debuggers work on. It has a little of everything, and ends in a fault.
        .data
items:  .word 3, 4, 5
halves: .half -1, 2
title:  .asciiz "Sum: "
ratio:  .float 1.5
exact:  .double -0.25
line:   .space 12

        .text
main:   la    $s0, items
        li    $s1, 3
loop:   lw    $a0, 0($s0)
        jal   sum
        sw    $v0, 0($s0)
        addiu $s0, $s0, 4
        addiu $s1, $s1, -1
        bgtz  $s1, loop
        la    $a0, title
        li    $v0, 4
        syscall
        la    $a0, line
        li    $a1, 12
        li    $v0, 8
        syscall
        l.s   $f0, ratio
        l.d   $f2, exact
        move  $a0, $t5          # A finding: $t5 holds no value.
        li    $v0, 1
        syscall
        lw    $t0, 1($s0)
        li    $v0, 10
        syscall

sum:    move  $v0, $zero
        beqz  $a0, done
        addiu $sp, $sp, -8
        sw    $ra, 4($sp)
        sw    $a0, 0($sp)
        addiu $a0, $a0, -1
        jal   sum
        lw    $a0, 0($sp)
        lw    $ra, 4($sp)
        addiu $sp, $sp, 8
        addu  $v0, $v0, $a0
done:   jr    $ra
