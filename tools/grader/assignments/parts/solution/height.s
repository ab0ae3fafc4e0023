# height(node): the number of nodes on the longest way down a tree.
        .text
        .globl  height
height: li      $v0, 0
        beqz    $a0, done
        addiu   $sp, $sp, -16
        sw      $ra, 0($sp)
        sw      $s0, 4($sp)
        move    $s0, $a0
        lw      $a0, 0($s0)
        jal     height
        lw      $a0, 4($s0)
        move    $s0, $v0                # The left child's height
        jal     height
        bge     $v0, $s0, taller
        move    $v0, $s0
taller: addiu   $v0, $v0, 1
        lw      $s0, 4($sp)
        lw      $ra, 0($sp)
        addiu   $sp, $sp, 16
done:   jr      $ra
