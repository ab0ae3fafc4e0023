# computer.s: the levels, and the choice of a move. The computer searches one ply
# deep, then two, and so on, until it reaches its level's depth or has visited its
# level's number of positions. No clock is read, so a game can be repeated.

        .include "engine.inc"

        .globl  computer_move, hint_move

        .eqv    LEVEL_DEPTH     0       # the fields of a row of `levels`
        .eqv    LEVEL_NODES     4
        .eqv    LEVEL_WHIM      8       # each move's score gains a chance amount below this
        .eqv    LEVEL_BYTES     12

        .eqv    HINT_LEVEL      4
        .eqv    OPENING_PLIES   6       # so many moves have a whim at every level,
        .eqv    OPENING_WHIM    10      # which varies the openings

        .data
levels:         .word   1,      2000,   300
                .word   2,      2000,   70
                .word   4,      6000,   16
                .word   8,      20000,  2
                .word   40,     200000, 1

whim:           .word   0               # for this choice

        .text

# computer_move: chooses a move as `level` does.
#   Result: $v0 = move.
computer_move:
        lw      $t0, level
        mul     $t0, $t0, LEVEL_BYTES
        la      $a0, levels - LEVEL_BYTES($t0)
        lw      $a1, LEVEL_WHIM($a0)
        lw      $t0, moves_played
        bge     $t0, OPENING_PLIES, choose_move
        addiu   $a1, $a1, OPENING_WHIM
        j       choose_move

# hint_move: chooses a good move, whatever the level.
#   Result: $v0 = move.
hint_move:
        la      $a0, levels + (HINT_LEVEL - 1) * LEVEL_BYTES
        li      $a1, 1
        j       choose_move

# choose_move: searches deeper and deeper, and keeps the last best move.
#   Arguments: $a0 = a row of `levels`, $a1 = the whim.
#   Result:    $v0 = move.
choose_move:
        enter
        lw      $s0, LEVEL_DEPTH($a0)
        sw      $a1, whim
        li      $s1, 0                  # $s1 = depth
        li      $s2, 0                  # $s2 = the best move so far
        lw      $t0, move_count
        beq     $t0, 1, choose_move_return
        lw      $a0, LEVEL_NODES($a0)
        jal     begin_search
choose_move_deeper:
        addiu   $s1, $s1, 1
        move    $a0, $s1
        move    $a1, $s2
        jal     best_at_depth
        move    $s2, $v0
        lw      $t0, nodes_left
        bltz    $t0, choose_move_return
        abs     $t0, $v1
        bgt     $t0, DECIDED, choose_move_return
        bne     $s1, $s0, choose_move_deeper
choose_move_return:
        move    $v0, $s2
        leave

# best_at_depth: compares the legal moves. If the search's nodes run out, it gives
# the best of those that it finished, which is why the last favourite goes first.
#   Arguments: $a0 = depth, $a1 = the move to try first.
#   Result:    $v0 = the best move, $v1 = its score.
best_at_depth:
        enter
        addiu   $s0, $a0, -1            # $s0 = the depth after a move
        move    $s1, $a1                # $s1 = the first move
        move    $s2, $a1                # $s2 = the move being tried
        move    $s3, $a1                # $s3 = the best move
        li      $s4, -INFINITY          # $s4 = its score
best_at_depth_move:
        li      $s5, 0                  # $s5 = this move's whim; there is none about a win or a loss
        abs     $t0, $s4
        beq     $t0, INFINITY, best_at_depth_whim
        bgt     $t0, DECIDED, best_at_depth_search
best_at_depth_whim:
        move    $a0, $s2
        jal     whim_for
        move    $s5, $v0
best_at_depth_search:
        sll     $t0, $s2, 2
        lw      $a0, legal_moves($t0)
        move    $a1, $s0
        li      $a2, -INFINITY
        subu    $a3, $s5, $s4
        jal     search
        lw      $t0, nodes_left
        bltz    $t0, best_at_depth_return
        negu    $v0, $v0
        abs     $t0, $v0
        bgt     $t0, DECIDED, best_at_depth_compare
        addu    $v0, $v0, $s5
best_at_depth_compare:
        ble     $v0, $s4, best_at_depth_next
        move    $s3, $s2
        move    $s4, $v0
best_at_depth_next:
        addiu   $s2, $s2, 1
        lw      $t0, move_count
        remu    $s2, $s2, $t0
        bne     $s2, $s1, best_at_depth_move
best_at_depth_return:
        move    $v0, $s3
        move    $v1, $s4
        leave

# whim_for: gives a move its chance amount, which depends only on the seed and
# on which move of which turn it is.
#   Arguments: $a0 = move.
#   Result:    $v0 = 0 to `whim` - 1.
whim_for:
        li      $t1, 0x9e3779b1         # as in table.s
        lw      $t0, seed
        mul     $t0, $t0, $t1
        lw      $t2, moves_played
        mul     $t2, $t2, MAX_MOVES
        addu    $t0, $t0, $t2
        addu    $t0, $t0, $a0
        li      $t2, 3                  # $t2 = rounds of mixing left
whim_for_round:
        srl     $t3, $t0, 15
        xor     $t0, $t0, $t3
        mul     $t0, $t0, $t1
        addiu   $t2, $t2, -1
        bnez    $t2, whim_for_round
        srl     $t0, $t0, 8
        lw      $t1, whim
        remu    $v0, $t0, $t1
        jr      $ra
