# The tests name lines of this file by number.
        .data
total:  .word   0
        .text
main:   li      $s0, 3
again:  move    $a0, $s0
        jal     sum
        addi    $s0, $s0, -1
        bnez    $s0, again
        sw      $v0, total
        lw      $a0, total
        li      $v0, 1
        syscall
        li      $a0, 7
        li      $v0, 17
        syscall

sum:    bnez    $a0, deeper
        li      $v0, 0
        jr      $ra
deeper: sub     $sp, $sp, 8
        sw      $ra, 4($sp)
        sw      $a0, 0($sp)
        addi    $a0, $a0, -1
        jal     sum
        lw      $a0, 0($sp)
        add     $v0, $v0, $a0
done:   lw      $ra, 4($sp)
        addi    $sp, $sp, 8
        jr      $ra
