# search.s: what a position is worth, looking ahead. This is alpha-beta search:
# the caller is already sure of `alpha`, and its opponent will never allow `beta`,
# so a score outside those two need not be exact. It is quick when the best move is
# tried first.

        .include "engine.inc"

        .globl  nodes_left, begin_search, search

        .eqv    TRIED           -1      # the RANK of a move that has been searched
        .eqv    BEST_RANK       0x7fffffff
        .eqv    LATE_MOVE       3       # from this one on, a step gets a shallower look first
        .eqv    LATE_DEPTH      3

        .data
nodes_left:     .word   0               # once it is negative, scores mean nothing
last_ply:       .word   0               # `move_stack` has no room beyond it
merits:         .word   0 : STEP_ROUTES # by route: how often a step has refuted a move

        .text

# begin_search: gets ready to search from the game's position.
#   Arguments: $a0 = how many positions may be visited. No result.
begin_search:
        sw      $a0, nodes_left
        lw      $t0, position
        lw      $t0, PLY($t0)
        addiu   $t0, $t0, MAX_HEIGHT
        sw      $t0, last_ply
        li      $t0, STEP_ROUTES * 4
begin_search_merit:
        addiu   $t0, $t0, -4
        sw      $zero, merits($t0)
        bnez    $t0, begin_search_merit
        j       forget_positions

# search: scores a position for the side to move.
#   Arguments: $a0 = position, after `descend`, $a1 = plies to look ahead, $a2 = alpha, $a3 = beta.
#   Result:    $v0 = score.
search:
        lw      $t0, nodes_left
        addiu   $t0, $t0, -1
        sw      $t0, nodes_left
        lw      $t1, PLY($a0)
        lw      $t0, OWN($a0)
        bnez    $t0, search_not_lost
        addiu   $v0, $t1, -WIN
        jr      $ra
search_not_lost:
        lw      $t0, last_ply
        beq     $t1, $t0, evaluate
        enter
        move    $s0, $a0                # $s0-$s3 = the arguments
        move    $s1, $a1
        move    $s2, $a2
        move    $s3, $a3
        lw      $t0, QUIET($s0)
        blt     $t0, 4, search_not_drawn        # no position comes back sooner
        bge     $t0, QUIET_LIMIT, search_drawn
        jal     count_repeats
        beqz    $v0, search_not_drawn   # what can be repeated once can be repeated twice
search_drawn:
        li      $v0, 0
        j       search_return
search_not_drawn:
        move    $a0, $s0
        bgtz    $s1, search_every_move

        jal     list_captures           # At the horizon, only an exchange is played out.
        move    $a0, $s0
        bnez    $v0, search_exchange
        jal     evaluate
        j       search_return
search_exchange:
        li      $s4, -INFINITY          # $s4 = the score if it is declined, as dama rules allow
        lw      $t0, rules
        bne     $t0, DAMA, search_captures
        jal     evaluate
        bge     $v0, $s3, search_return
        move    $s4, $v0
search_captures:
        move    $a0, $s0
        li      $a1, 0
        move    $a2, $s2
        slt     $t0, $a2, $s4
        movn    $a2, $s4, $t0
        move    $a3, $s3
        jal     try_moves
        slt     $t0, $v0, $s4
        movn    $v0, $s4, $t0
        j       search_return

search_every_move:
        move    $a1, $s1
        move    $a2, $s2
        move    $a3, $s3
        jal     recall
        bne     $v0, INFINITY, search_return
        move    $a0, $s0
        jal     list_moves
        move    $a0, $s0
        jal     rank_moves
        move    $a0, $s0
        move    $a1, $s1
        move    $a2, $s2
        move    $a3, $s3
        jal     try_moves
        move    $s4, $v0
        move    $a0, $s0
        move    $a1, $s1
        li      $a2, -INFINITY
        slt     $t0, $s2, $s4
        movn    $a2, $s4, $t0           # above alpha, it is worth at least this
        li      $a3, INFINITY
        slt     $t0, $s4, $s3
        movn    $a3, $s4, $t0           # and below beta, at most
        jal     remember
        move    $v0, $s4
search_return:
        leave

# rank_moves: puts a position's BEST first, then captures, then steps by their merit.
#   Arguments: $a0 = position, with its moves listed. No result.
rank_moves:
        lw      $t0, FIRST($a0)         # $t0 = move
        lw      $t1, END($a0)
        lw      $t2, BEST($a0)
        la      $t3, merits
        beq     $t0, $t1, rank_moves_return
rank_moves_move:
        lw      $t4, ROUTE($t0)
        bne     $t4, $t2, rank_moves_other
        li      $t5, BEST_RANK
        j       rank_moves_store
rank_moves_other:
        lw      $t5, RANK($t0)
        bnez    $t5, rank_moves_store   # a capture
        sll     $t4, $t4, 2
        addu    $t4, $t4, $t3
        lw      $t5, 0($t4)
rank_moves_store:
        sw      $t5, RANK($t0)
        addiu   $t0, $t0, POSITION_BYTES
        bne     $t0, $t1, rank_moves_move
rank_moves_return:
        jr      $ra

# A part of try_moves: $s6 = the untried move of the highest RANK, and $t2 = that
# rank. With none left, it goes to %none.
        .macro  pick_move(%none)
        lw      $t0, FIRST($s0)
        lw      $t1, END($s0)
        li      $t2, TRIED
next:   lw      $t3, RANK($t0)
        slt     $t4, $t2, $t3
        movn    $t2, $t3, $t4
        movn    $s6, $t0, $t4
        addiu   $t0, $t0, POSITION_BYTES
        bne     $t0, $t1, next
        bltz    $t2, %none
        li      $t0, TRIED
        sw      $t0, RANK($s6)
        .end_macro

# try_moves: scores a position by its listed moves, and sets its BEST. After the
# first, each move is only asked whether it beats alpha, which is much quicker.
#   Arguments: as for `search`.
#   Result:    $v0 = score.
try_moves:
        enter
        move    $s0, $a0
        addiu   $s1, $a1, -1            # $s1 = the depth after a move
        move    $s2, $a2                # $s2 = alpha
        move    $s3, $a3                # $s3 = beta
        lw      $t0, PLY($s0)
        addiu   $s4, $t0, -WIN          # $s4 = the best score so far; with no move, a loss
        lw      $t0, FIRST($s0)
        lw      $t1, END($s0)
        beq     $t0, $t1, try_moves_return
        subu    $t0, $t1, $t0
        seq     $t0, $t0, POSITION_BYTES
        addu    $s1, $s1, $t0           # a forced move costs no depth
        li      $s7, 0                  # $s7 = moves tried
        move    $s6, $t1
try_moves_next:
        pick_move(try_moves_return)
        sltu    $s5, $t2, JUMP_RANK     # $s5 = 1 for a step that is not BEST
        descend($s6, $s0)
        beqz    $s7, try_moves_exactly
        sge     $t0, $s7, LATE_MOVE
        sge     $t1, $s1, LATE_DEPTH
        and     $t0, $t0, $t1
        and     $s5, $s5, $t0           # $s5 = plies saved on it
        move    $a0, $s6
        subu    $a1, $s1, $s5
        not     $a2, $s2                # -alpha - 1
        negu    $a3, $s2
        jal     search
        negu    $v0, $v0
        ble     $v0, $s2, try_moves_scored
        bnez    $s5, try_moves_exactly
        bge     $v0, $s3, try_moves_scored
try_moves_exactly:
        move    $a0, $s6
        move    $a1, $s1
        negu    $a2, $s3
        negu    $a3, $s2
        jal     search
        negu    $v0, $v0
try_moves_scored:
        addiu   $s7, $s7, 1
        lw      $t0, nodes_left
        bltz    $t0, try_moves_return
        ble     $v0, $s4, try_moves_next
        move    $s4, $v0
        ble     $v0, $s2, try_moves_next
        move    $s2, $v0
        lw      $t0, ROUTE($s6)
        sw      $t0, BEST($s0)
        blt     $v0, $s3, try_moves_next

        bge     $t0, STEP_ROUTES, try_moves_return      # This move refutes the last.
        sll     $t0, $t0, 2
        lw      $t1, merits($t0)
        mul     $t2, $s1, $s1           # A deep refutation says more.
        addu    $t1, $t1, $t2
        sw      $t1, merits($t0)
try_moves_return:
        move    $v0, $s4
        leave
