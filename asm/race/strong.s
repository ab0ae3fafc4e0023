# strong.s: the Strong level: an alpha-beta search, deepened a ply at a time until
# it has tried a fixed number of moves, so that its games repeat.
#
# A line of play is worth the distance that its moves gain, less what the other
# side's gain. An early gain counts for a little more, or it could be put off for
# ever. A search can also dither where the gain lies beyond its sight, or sit at
# home to spoil a lost game; so after some turns without progress, Classic moves.

        .include "race.inc"

        .globl  strong_move, reset_strong

        .eqv    NODE_BUDGET     8000
        .eqv    MAX_DEPTH       12
        .eqv    PATIENCE        4       # turns without a new least distance
        .eqv    BASE_WEIGHT     16      # of a gain, to which the plies left are added
        .eqv    WIN             1000000
        .eqv    INFINITY        2000000
        .eqv    SEARCH_SPACE    600     # 16 for arguments, 8 for locals, and a list of moves

        .data
nodes_left:     .word   0
distances:      .word   0, 0            # by side, for the board as the search has it

# The squares in play, column by column. The goal has one square in each column.
by_column:      .byte   48, 32, 16, 0,  57, 41, 25, 9,  50, 34, 18, 2,  59, 43, 27, 11
                .byte   52, 36, 20, 4,  61, 45, 29, 13, 54, 38, 22, 6,  63, 47, 31, 15
# What a piece costs, by its steps from its goal square. A straggler costs extra,
# since it will have nothing to jump over.
step_costs:     .byte   0, 10, 21, 33, 46, 60, 75, 91

        .text

# strong_move: chooses the computer's move, of which there must be one.
#   Result: $v0 = one of `moves`.
strong_move:
        enter
        li      $a0, SIDE_O
        jal     distance
        sw      $v0, distances
        li      $a0, SIDE_X
        jal     distance
        sw      $v0, distances+4
        move    $a0, $v0
        jal     count_idle_turns
        bge     $v0, PATIENCE, strong_move_classic
        jal     deepen
        j       strong_move_return
strong_move_classic:
        jal     classic_move
strong_move_return:
        leave

# reset_strong: forgets the last game.
#   No arguments and no result.
reset_strong:
        li      $t0, INFINITY
        sw      $t0, least_distance
        jr      $ra

# count_idle_turns: takes note of this turn's distance.
#   Arguments: $a0 = the computer's distance.
#   Result:    $v0 = the turns since it was last lower than ever.
count_idle_turns:
        lw      $v0, idle_turns
        addiu   $v0, $v0, 1
        lw      $t0, least_distance
        bge     $a0, $t0, count_idle_turns_return
        sw      $a0, least_distance
        li      $v0, 0
count_idle_turns_return:
        sw      $v0, idle_turns
        jr      $ra

# deepen: searches deeper and deeper. One ply always fits in the budget.
#   Result: $v0 = the best move of the last search that was finished.
deepen:
        enter
        li      $t0, NODE_BUDGET
        sw      $t0, nodes_left
        li      $s0, 0                  # $s0 = depth
deepen_next:
        addiu   $s0, $s0, 1
        li      $a0, SIDE_X
        move    $a1, $s0
        li      $a3, INFINITY
        negu    $a2, $a3
        jal     search
        lw      $t0, nodes_left
        blez    $t0, deepen_return
        move    $s1, $v1                # $s1 = best move
        blt     $s0, MAX_DEPTH, deepen_next
deepen_return:
        move    $v0, $s1
        leave

# search: finds the worth of the board to the side to move. Once the budget is
# spent it returns at once, and the result means nothing.
#   Arguments: $a0 = side, $a1 = plies left, 1 or more, $a2 = alpha, $a3 = beta.
#   Result:    $v0 = the worth, or alpha if that is more; $v1 = the move for it.
search:
        enter
        addiu   $sp, $sp, -SEARCH_SPACE
        move    $s0, $a0                # $s0 = side
        move    $s1, $a1                # $s1 = plies left
        move    $s2, $a2                # $s2 = alpha
        move    $s3, $a3                # $s3 = beta
        li      $s6, NO_MOVE            # $s6 = best move
        addiu   $s4, $sp, 24            # $s4 = place in the list
        move    $a1, $s4
        jal     list_moves
        beqz    $v0, search_pass
        sll     $t0, $v0, 2
        addu    $s5, $s4, $t0           # $s5 = end of the list
        move    $a0, $s4
        move    $a1, $s5
        jal     put_jumps_first
search_try:
        lw      $a0, 0($s4)
        move    $a1, $s1
        move    $a2, $s2
        move    $a3, $s3
        jal     try_move
        ble     $v0, $s2, search_next
        move    $s2, $v0
        lw      $s6, 0($s4)
        bge     $s2, $s3, search_return
search_next:
        lw      $t0, nodes_left
        blez    $t0, search_return
        addiu   $s4, $s4, 4
        bne     $s4, $s5, search_try
        j       search_return
search_pass:
        li      $a0, 0
        move    $a1, $s1
        move    $a2, $s2
        move    $a3, $s3
        sw      $s0, 16($sp)
        jal     less_reply
        move    $s2, $v0
search_return:
        move    $v0, $s2
        move    $v1, $s6
        addiu   $sp, $sp, SEARCH_SPACE
        leave

# try_move: makes a move, finds its worth, and takes it back. This is one node.
#   Arguments: $a0 = move, $a1 = plies left, $a2 = alpha, $a3 = beta.
#   Result:    $v0 = its worth to the side that makes it.
try_move:
        enter
        addiu   $sp, $sp, -24
        move    $s1, $a1                # $s1 = plies left
        move    $s2, $a2                # $s2 = alpha
        move    $s3, $a3                # $s3 = beta
        lw      $t0, nodes_left
        addiu   $t0, $t0, -1
        sw      $t0, nodes_left
        andi    $s4, $a0, 255           # $s4 = start
        jal     move_target
        move    $s5, $v0                # $s5 = target
        lbu     $s0, board($s4)         # $s0 = side
        move    $a0, $s4
        move    $a1, $s5
        jal     move_piece

        sll     $t0, $s0, 2
        la      $s6, distances($t0)     # $s6 = address of the side's distance
        lw      $s7, 0($s6)             # $s7 = what it was
        move    $a0, $s0
        jal     distance
        beqz    $v0, try_move_won
        sw      $v0, 0($s6)
        subu    $t0, $s7, $v0
        addiu   $t1, $s1, BASE_WEIGHT
        mul     $a0, $t0, $t1
        move    $a1, $s1
        move    $a2, $s2
        move    $a3, $s3
        sw      $s0, 16($sp)
        jal     less_reply
        sw      $s7, 0($s6)
        move    $s1, $v0                # $s1 = worth, from here on
        j       try_move_back
try_move_won:
        sll     $s1, $s1, 14            # sooner outweighs any gain on the way
        addu    $s1, $s1, WIN
try_move_back:
        move    $a0, $s5
        move    $a1, $s4
        jal     move_piece
        move    $v0, $s1
        addiu   $sp, $sp, 24
        leave

# less_reply: takes the worth of the best reply, if a ply is left, from a gain.
#   Arguments: $a0 = gain, $a1 = plies left with this one, $a2 = alpha, $a3 = beta,
#              16($sp) = the side that has moved.
#   Result:    $v0 = the difference.
less_reply:
        move    $v0, $a0
        addiu   $a1, $a1, -1
        bgtz    $a1, less_reply_search
        jr      $ra
less_reply_search:
        lw      $t0, 16($sp)
        enter
        move    $s0, $a0                # $s0 = gain
        xori    $a0, $t0, 1
        subu    $t0, $s0, $a2
        subu    $a2, $s0, $a3
        move    $a3, $t0
        jal     search
        subu    $v0, $s0, $v0
        leave

# put_jumps_first: reorders a list, since good moves first make for early cuts.
#   Arguments: $a0 = start of a list that is not empty, $a1 = its end. No result.
put_jumps_first:
        move    $t0, $a0                # $t0 = where the next jump goes
put_jumps_first_move:
        lbu     $t1, 0($a0)
        lbu     $t2, 1($a0)
        subu    $t1, $t1, $t2
        addiu   $t1, $t1, 9
        bleu    $t1, 18, put_jumps_first_next   # a step is 9 squares at most, either way
        lw      $t1, 0($a0)
        lw      $t2, 0($t0)
        sw      $t2, 0($a0)
        sw      $t1, 0($t0)
        addiu   $t0, $t0, 4
put_jumps_first_next:
        addiu   $a0, $a0, 4
        bne     $a0, $a1, put_jumps_first_move
        jr      $ra

# distance: measures how far a side is from winning. Its pieces, from left to
# right, are given the goal's squares in the same order.
#   Arguments: $a0 = side.
#   Result:    $v0 = the sum of their step_costs, which is 0 only for a win.
distance:
        addiu   $t0, $a0, -1
        andi    $t0, $t0, 63            # $t0 = what turns the board round for SIDE_O
        la      $t1, by_column          # $t1 = place in it
        la      $t2, board
        li      $t3, 0                  # $t3 = column of the next goal square
        li      $t9, 6                  # $t9 = its row
        li      $v0, 0
distance_square:
        lbu     $t4, 0($t1)             # $t4 = square
        addiu   $t1, $t1, 1
        xor     $t5, $t4, $t0
        addu    $t5, $t5, $t2
        lbu     $t5, 0($t5)
        bne     $t5, $a0, distance_square

        srl     $t5, $t4, 3
        subu    $t5, $t9, $t5
        abs     $t5, $t5                # $t5 = rows to go
        andi    $t6, $t4, 7
        subu    $t6, $t6, $t3
        abs     $t6, $t6                # $t6 = columns to go
        slt     $t7, $t5, $t6
        movn    $t5, $t6, $t7           # a step covers one of each
        lbu     $t5, step_costs($t5)
        addu    $v0, $v0, $t5
        xori    $t9, $t9, 1
        addiu   $t3, $t3, 1
        blt     $t3, 8, distance_square
        jr      $ra
