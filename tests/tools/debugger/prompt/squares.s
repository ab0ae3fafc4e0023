# Prints the sum of the squares of 3, 4 and 5, which is 50. The debugging guide finds out why it does not.
        .data
items:  .word 3, 4, 5
total:  .word 0
title:  .asciiz "Sum: "
        .text
main:   la    $s0, items
        li    $s1, 3
loop:   lw    $a0, 0($s0)
        jal   square
        lw    $t0, total
        addu  $t0, $t0, $v0
        sw    $t0, total
        addiu $s0, $s0, 4
        addiu $s1, $s1, -1
        bgez  $s1, loop
        la    $a0, title
        li    $v0, 4
        syscall
        lw    $a0, total
        li    $v0, 1
        syscall
        li    $v0, 10
        syscall
square: mul   $v0, $a0, $a0
        jr    $ra
