# perft.s: counts the ways in which a game can go on. Since the counts from the
# opening are published, they test the rules. Draws are ignored, as is usual.

        .include "engine.inc"

        .globl  perft

        .text

# perft: counts the positions some moves after the game's.
#   Arguments: $a0 = how many moves, 0 to MAX_PERFT.
#   Result:    $v0 = the count, modulo 2^32.
perft:
        move    $a1, $a0
        lw      $a0, position
        bnez    $a1, count_leaves
        li      $v0, 1
        jr      $ra

# count_leaves: the same, for any position.
#   Arguments: $a0 = position, with its moves listed, $a1 = how many moves, at least 1.
#   Result:    $v0 = the count.
count_leaves:
        lw      $t0, FIRST($a0)
        lw      $t1, END($a0)
        bne     $a1, 1, count_leaves_deeper
        subu    $v0, $t1, $t0
        divu    $v0, $v0, POSITION_BYTES
        jr      $ra
count_leaves_deeper:
        enter
        move    $s0, $a0
        addiu   $s1, $a1, -1
        move    $s2, $t0                # $s2 = move
        move    $s3, $t1
        li      $s4, 0                  # $s4 = count
count_leaves_move:
        beq     $s2, $s3, count_leaves_return
        descend($s2, $s0)
        move    $a0, $s2
        jal     list_moves
        move    $a0, $s2
        move    $a1, $s1
        jal     count_leaves
        addu    $s4, $s4, $v0
        addiu   $s2, $s2, POSITION_BYTES
        j       count_leaves_move
count_leaves_return:
        move    $v0, $s4
        leave
