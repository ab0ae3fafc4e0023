# classic.s: the Classic level, which is the original game's method.
#
#   1. If any piece can jump, play the move with the most jumps.
#   2. Otherwise step the rearmost piece that can go forward, left or right.
#   3. Otherwise step the rearmost piece back, to the right where possible.
#   4. Rearrange the pieces so that the last ones can get in (rearrange.s).
#
# Rules 1 and 2 only go forward, so they run out. If by then five pieces are in
# the goal, rule 4 takes over for good: rule 2 would undo its work.

        .include "race.inc"

        .globl  classic_move, reset_classic

        .eqv    MOST_OUTSIDE    3       # pieces outside the goal, for rule 4
        .eqv    FORWARD         32      # the least rank of a step forward

        .text

# classic_move: chooses the computer's move, of which there must be one.
#   Result: $v0 = one of `moves`.
classic_move:
        enter
        la      $a0, rank_move
        jal     best_move
        move    $s0, $v0                # $s0 = the move by rules 1-3
        slti    $s1, $v1, FORWARD       # $s1 = 1 if it is by rule 3
        jal     count_outside
        bgt     $v0, MOST_OUTSIDE, classic_move_return
        lw      $t0, rearranging
        or      $t0, $t0, $s1
        sw      $t0, rearranging
        beqz    $t0, classic_move_return
        la      $a0, rank_rearrangement
        jal     best_move
        move    $s0, $v0
classic_move_return:
        move    $v0, $s0
        leave

# reset_classic: forgets the last game.
#   No arguments and no result.
reset_classic:
        sw      $zero, rearranging
        jr      $ra

# best_move: finds the first of `moves` that has the highest rank.
#   Arguments: $a0 = a function from a move in $a0 to its rank in $v0.
#   Result:    $v0 = the move, $v1 = its rank.
best_move:
        enter
        move    $s0, $a0                # $s0 = function
        la      $s1, moves              # $s1 = place in the list
        lw      $s2, move_count         # $s2 = moves left
        lw      $s3, 0($s1)             # $s3 = best move
        li      $s4, 0x80000000         # $s4 = its rank
best_move_try:
        lw      $a0, 0($s1)
        jalr    $s0
        ble     $v0, $s4, best_move_next
        lw      $s3, 0($s1)
        move    $s4, $v0
best_move_next:
        addiu   $s1, $s1, 4
        addiu   $s2, $s2, -1
        bnez    $s2, best_move_try
        move    $v0, $s3
        move    $v1, $s4
        leave

# rank_move: ranks a move by rules 1-3. The list is in order of squares, so a tie
# goes to the rearmost piece, then the leftmost, and then to its left.
#   Arguments: $a0 = move.
#   Result:    $v0 = rank.
rank_move:
        enter
        andi    $s0, $a0, 255           # $s0 = start
        jal     move_target
        srl     $t0, $s0, 3
        srl     $t1, $v0, 3
        subu    $t1, $t1, $t0           # $t1 = rows gained, two to a jump
        bltz    $t1, rank_move_back
        mul     $v0, $t1, FORWARD
        j       rank_move_return
rank_move_back:
        subu    $t1, $s0, $v0
        slti    $t1, $t1, 8             # 1 if to the right
        xori    $t0, $t0, 7             # rows from the far edge
        sll     $t0, $t0, 1
        or      $v0, $t0, $t1
rank_move_return:
        leave
