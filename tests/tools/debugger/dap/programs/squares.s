        .data
items:  .word 3, 4, 5
total:  .word 0
title:  .asciiz "sum\n"
        .text
main:   li    $s0, 0
next:   lw    $a0, items($s0)           # load
        jal   square                    # call
        lw    $t0, total                # after
        addu  $t0, $t0, $v0
        sw    $t0, total                # store
        addiu $s0, $s0, 4               # stored
        blt   $s0, 12, next
        lw    $a0, total                # print
        li    $v0, 1
        syscall
        li    $v0, 10
        syscall

square: addiu $sp, $sp, -8              # enter
        sw    $a0, 4($sp)
        mul   $v0, $a0, $a0             # multiply
        addiu $sp, $sp, 8
        jr    $ra
