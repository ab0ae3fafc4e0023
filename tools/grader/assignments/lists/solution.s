# Lists and trees on the heap. assignment.toml says what each function does.

        .text
new_list:
        li      $a0, 8
        li      $v0, 9                  # sbrk
        syscall
        sw      $zero, 0($v0)
        sw      $zero, 4($v0)
        jr      $ra

# A list's head and a node's next pointer are both at offset 4, so the list can stand in for a node.
append:
        move    $t0, $a0
        move    $t1, $a0
find_last:
        move    $t2, $t1
        lw      $t1, 4($t2)
        bnez    $t1, find_last
        li      $a0, 8
        li      $v0, 9
        syscall
        sw      $a1, 0($v0)
        sw      $zero, 4($v0)           # The new node ends the list.
        sw      $v0, 4($t2)
        lw      $v0, 0($t0)
        addi    $v0, $v0, 1
        sw      $v0, 0($t0)
        jr      $ra

remove:
        li      $v0, 0
        move    $t0, $a0                # The node before.
look:   lw      $t1, 4($t0)
        beqz    $t1, removed
        lw      $t2, 0($t1)
        beq     $t2, $a1, unlink
        move    $t0, $t1
        j       look
unlink: lw      $t2, 4($t1)
        sw      $t2, 4($t0)
        addi    $v0, $v0, 1
        j       look
removed:
        lw      $t0, 0($a0)
        sub     $t0, $t0, $v0
        sw      $t0, 0($a0)
        jr      $ra

reverse:
        li      $t0, 0                  # The part that is turned already.
        lw      $t1, 4($a0)
turn:   beqz    $t1, turned
        lw      $t2, 4($t1)
        sw      $t0, 4($t1)
        move    $t0, $t1
        move    $t1, $t2
        j       turn
turned: sw      $t0, 4($a0)
        jr      $ra

insert:
        move    $t0, $a0
        li      $a0, 12
        li      $v0, 9
        syscall
        sw      $a1, 0($v0)
        sw      $zero, 4($v0)
        sw      $zero, 8($v0)
        beqz    $t0, inserted
        move    $t1, $t0
descend:
        lw      $t2, 0($t1)
        addi    $t3, $t1, 4             # The left pointer.
        blt     $a1, $t2, follow
        addi    $t3, $t1, 8             # The right one.
follow: lw      $t1, 0($t3)
        bnez    $t1, descend
        sw      $v0, 0($t3)
        move    $v0, $t0
inserted:
        jr      $ra
