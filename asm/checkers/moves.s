# moves.s: lists the legal moves of a position, under each set of rules.

        .include "engine.inc"

        .globl  move_stack, list_moves, list_captures, find_jumpers

# Below its jumps, a capture's RANK holds the other Italian priorities, in order.
        .eqv    BY_KING_RANK    0x8000
        .eqv    KING_TAKEN_RANK 0x400
        .eqv    KING_SOON_RANK  0x200   # halved for each jump up to the king's

        .data
rotations:      .byte   DOWN_RIGHT, DOWN_LEFT, UP_LEFT, UP_RIGHT
                .align  2
# The moves of the game's position, and then those of each position in the line being searched.
move_stack:     .space  (MAX_HEIGHT + 1) * MAX_MOVES * POSITION_BYTES

        .text

# list_moves: lists every legal move, from FIRST to END. `descend` completes each.
#   Arguments: $a0 = position. No result.
list_moves:
        addiu   $sp, $sp, -24
        sw      $ra, 20($sp)
        sw      $a0, 16($sp)
        jal     list_captures
        lw      $a0, 16($sp)
        lw      $ra, 20($sp)
        addiu   $sp, $sp, 24
        beqz    $v0, add_steps
        lw      $t0, rules
        beq     $t0, DAMA, add_steps
        jr      $ra

# A part of add_steps, for one direction. No piece can step that way from %edges.
        .macro  steps(%movers, %direction, %rotation, %edges)
        rotr    $t0, $t9, 32 - %rotation
        and     $t0, $t0, %movers
        li      $t1, ~(%edges)
        and     $t0, $t0, $t1           # $t0 = pieces with a step still to list
        beqz    $t0, done
next:   clz     $t1, $t0
        srlv    $t2, $t6, $t1           # $t2 = square left
        xor     $t0, $t0, $t2
        sll     $t1, $t1, 2
        addiu   $t1, $t1, ROUTE_MARK * 4 + %direction
        sw      $t1, ROUTE($v0)
        rotr    $t1, $t2, %rotation     # $t1 = square reached
        or      $t3, $t1, $t2
        and     $t1, $t1, $v1           # a man adds a king if it is crowned,
        and     $t2, $t2, $a3
        movn    $t1, $t3, $t2           # and a king changes both squares
        xor     $t1, $t1, $a3
        sw      $t1, KINGS($v0)
        xor     $t3, $t3, $a1
        sw      $t3, OTHER($v0)
        sw      $a2, OWN($v0)
        sw      $zero, RANK($v0)
        addiu   $v0, $v0, POSITION_BYTES
        bnez    $t0, next
done:
        .end_macro

# add_steps: adds every step to a position's list.
#   Arguments: $a0 = position. No result.
add_steps:
        lw      $a1, OWN($a0)
        lw      $a2, OTHER($a0)
        lw      $a3, KINGS($a0)
        lw      $t0, PLY($a0)
        split_by_heading($t7, $t8, $a1, $a3, $t0)
        nor     $t9, $a1, $a2           # $t9 = empty squares
        li      $t6, 0x80000000
        li      $v1, ROW_8 | ROW_1      # a man can reach only the one that crowns it
        lw      $v0, END($a0)
        steps($t7, 0, DOWN_RIGHT, ROW_1 | COLUMN_H)
        steps($t7, 1, DOWN_LEFT, ROW_1 | COLUMN_A)
        steps($t8, 2, UP_LEFT, ROW_8 | COLUMN_A)
        steps($t8, 3, UP_RIGHT, ROW_8 | COLUMN_H)
        sw      $v0, END($a0)
        jr      $ra

# A part of find_jumpers: goes back from each empty square, over a victim.
        .macro  jump_starts(%starts, %back)
        rotr    %starts, $t9, %back
        and     %starts, %starts, $a1
        rotr    %starts, %starts, %back
        .end_macro

# find_jumpers: finds the pieces that have an enemy ahead and an empty square beyond it.
# That includes an Italian man before a king, which it may not take.
#   Arguments: $a0 = a side's pieces, $a1 = the enemy's, $a2 = kings, $a3 = the side, in bit 0.
#   Result:    $v0 = the set.
find_jumpers:
        split_by_heading($t7, $t8, $a0, $a2, $a3)
        nor     $t9, $a0, $a1
        li      $t0, INNER
        and     $a1, $a1, $t0
        jump_starts($t0, UP_LEFT)
        jump_starts($t1, UP_RIGHT)
        or      $t0, $t0, $t1
        and     $v0, $t0, $t7
        jump_starts($t0, DOWN_LEFT)
        jump_starts($t1, DOWN_RIGHT)
        or      $t0, $t0, $t1
        and     $t0, $t0, $t8
        or      $v0, $v0, $t0
        jr      $ra

# list_captures: lists the legal captures alone, from FIRST to END.
#   Arguments: $a0 = position.
#   Result:    $v0 = 0 if there are none.
list_captures:
        addiu   $sp, $sp, -24
        sw      $ra, 20($sp)
        sw      $a0, 16($sp)
        lw      $t0, FIRST($a0)
        sw      $t0, END($a0)
        lw      $a3, PLY($a0)
        lw      $a2, KINGS($a0)
        lw      $a1, OTHER($a0)
        lw      $a0, OWN($a0)
        jal     find_jumpers
        lw      $a0, 16($sp)
        lw      $ra, 20($sp)
        addiu   $sp, $sp, 24
        move    $a1, $v0
        bnez    $v0, add_chains
        jr      $ra

# add_chains: lists the captures of some pieces. For each piece it sets up
# registers that follow_chain and add_capture read:
#       $s0 = position                  $s3 = the enemies that the piece may jump
#       $s1 = the piece, as a set       $s4 = its first direction
#       $s2 = where it may land         $s5 = one past its last
#   Arguments: $a0 = position, $a1 = the pieces, at least one.
#   Result:    $v0 = 0 if the list is empty.
add_chains:
        enter
        move    $s0, $a0
        move    $s6, $a1                # $s6 = pieces still to try
        lw      $s7, rules              # $s7 = the rules, which those two read as well
add_chains_piece:
        clz     $t0, $s6
        li      $s1, 0x80000000
        srlv    $s1, $s1, $t0
        xor     $s6, $s6, $s1
        ori     $a2, $t0, ROUTE_MARK
        lw      $t0, OWN($s0)
        lw      $a1, OTHER($s0)
        nor     $s2, $t0, $a1
        or      $s2, $s2, $s1           # a king may come round to where it began
        li      $s3, INNER
        lw      $t1, KINGS($s0)
        and     $t0, $t1, $s1
        beqz    $t0, add_chains_man
        li      $s4, 0
        li      $s5, 4
        li      $a3, BY_KING_RANK
        j       add_chains_follow
add_chains_man:
        lw      $t0, PLY($s0)
        andi    $t0, $t0, SIDE_X
        xori    $t0, $t0, SIDE_X
        sll     $s4, $t0, 1             # SIDE_X goes down, and SIDE_O up
        addiu   $s5, $s4, 2
        li      $a3, 0
        bne     $s7, ITALIAN, add_chains_follow
        not     $t1, $t1
        and     $s3, $s3, $t1           # an Italian man cannot take a king
add_chains_follow:
        move    $a0, $s1
        jal     follow_chain
        bnez    $s6, add_chains_piece
        lw      $t0, FIRST($s0)
        lw      $v0, END($s0)
        subu    $v0, $v0, $t0
        leave

        .eqv    CHAIN_SQUARE    16      # follow_chain's frame
        .eqv    CHAIN_ENEMIES   20
        .eqv    CHAIN_ROUTE     24
        .eqv    CHAIN_RANK      28
        .eqv    CHAIN_DIRECTION 32
        .eqv    CHAIN_RETURN    36
        .eqv    CHAIN_FRAME     40

# A part of follow_chain: finds the first direction from $t0 on with a jump, or
# goes to %none. Then $t0 = direction, $t2 = the victim and $t3 = the square beyond.
        .macro  find_jump(%none)
        and     $t4, $a1, $s3
        addiu   $t0, $t0, -1
next:   addiu   $t0, $t0, 1
        beq     $t0, $s5, %none
        lbu     $t1, rotations($t0)
        rotrv   $t2, $a0, $t1
        and     $t2, $t2, $t4
        rotrv   $t3, $t2, $t1
        and     $t3, $t3, $s2
        beqz    $t3, next
        .end_macro

# follow_chain: lists every capture that starts with the jumps made so far. A
# victim leaves at once, so none is jumped twice. A man stays a man until its
# move ends, so it has no jump from the far row.
#   Arguments: $a0 = the square reached, as a set, $a1 = the enemies left,
#              $a2 = route, $a3 = rank. No result.
follow_chain:
        move    $t0, $s4
        find_jump(add_capture)
        addiu   $sp, $sp, -CHAIN_FRAME
        sw      $ra, CHAIN_RETURN($sp)
        sw      $a0, CHAIN_SQUARE($sp)
        sw      $a1, CHAIN_ENEMIES($sp)
        sw      $a2, CHAIN_ROUTE($sp)
        sw      $a3, CHAIN_RANK($sp)
follow_chain_jump:
        sw      $t0, CHAIN_DIRECTION($sp)
        move    $a0, $t3
        xor     $a1, $a1, $t2
        lw      $a2, CHAIN_ROUTE($sp)
        sll     $a2, $a2, 2
        or      $a2, $a2, $t0
        lw      $a3, CHAIN_RANK($sp)
        addu    $a3, $a3, JUMP_RANK
        lw      $t1, KINGS($s0)
        and     $t1, $t1, $t2
        beqz    $t1, follow_chain_on
        srl     $t1, $a3, 24            # the jumps so far
        li      $t2, KING_SOON_RANK
        srlv    $t2, $t2, $t1
        addu    $a3, $a3, $t2
        addiu   $a3, $a3, KING_TAKEN_RANK
follow_chain_on:
        jal     follow_chain
        lw      $a0, CHAIN_SQUARE($sp)
        lw      $a1, CHAIN_ENEMIES($sp)
        lw      $t0, CHAIN_DIRECTION($sp)
        addiu   $t0, $t0, 1
        find_jump(follow_chain_done)
        j       follow_chain_jump
follow_chain_done:
        lw      $a2, CHAIN_ROUTE($sp)
        lw      $a3, CHAIN_RANK($sp)
        lw      $ra, CHAIN_RETURN($sp)
        addiu   $sp, $sp, CHAIN_FRAME
        beq     $s7, DAMA, add_capture  # where a chain may be left unfinished
        jr      $ra

# add_capture: lists a chain that ends here, if it has a jump. Under Italian
# rules the list keeps only the captures of the highest rank.
#   Arguments: as for follow_chain. No result.
add_capture:
        srl     $t0, $a3, 24
        beqz    $t0, add_capture_return
        lw      $t9, END($s0)           # $t9 = its place in the list
        bne     $s7, ITALIAN, add_capture_store
        lw      $t0, FIRST($s0)
        beq     $t0, $t9, add_capture_store
        lw      $t1, RANK($t0)
        blt     $a3, $t1, add_capture_return
        beq     $a3, $t1, add_capture_store
        move    $t9, $t0
add_capture_store:
        sw      $a1, OWN($t9)
        sw      $a2, ROUTE($t9)
        sw      $a3, RANK($t9)
        lw      $t0, OWN($s0)
        xor     $t0, $t0, $s1           # $t0 = the mover's other pieces
        or      $t1, $t0, $a0
        sw      $t1, OTHER($t9)
        lw      $t2, KINGS($s0)
        and     $t3, $t2, $s1           # not 0 if a king moved
        or      $t0, $t0, $a1
        and     $t2, $t2, $t0           # the kings that stay where they were
        li      $t1, ROW_8 | ROW_1
        and     $t1, $t1, $a0
        movn    $t1, $a0, $t3
        or      $t2, $t2, $t1
        sw      $t2, KINGS($t9)
        addiu   $t9, $t9, POSITION_BYTES
        sw      $t9, END($s0)
add_capture_return:
        jr      $ra
