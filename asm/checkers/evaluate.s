# evaluate.s: what a position is worth at a glance. It counts the pieces and where
# they stand, and then helps the side that leads to finish the game.

        .include "engine.inc"

        .globl  evaluate

        .eqv    CLEAR_LEAD      50      # more than good squares alone usually give
        .eqv    TRADE_WEIGHT    250
        .eqv    ENDING          1100    # the worth of both sides together, when the chase begins
        .eqv    CHASE_WEIGHT    3       # for each square between a king and its prey

        .data
# A man of SIDE_O, by square. It guards the home row, takes the centre, and nears its crown.
man_worth:      .byte     0,   0,   0,   0,   0,   0,   0,   0
                .byte     0, 116,   0, 118,   0, 118,   0, 108
                .byte   104,   0, 110,   0, 110,   0, 106,   0
                .byte     0, 102,   0, 107,   0, 105,   0,  99
                .byte    98,   0, 105,   0, 106,   0, 101,   0
                .byte     0, 100,   0, 103,   0, 103,   0,  98
                .byte    97,   0, 100,   0, 101,   0, 100,   0
                .byte     0, 100,   0, 111,   0, 107,   0, 110

# A king of either side. It has the most moves in the centre.
king_worth:     .byte   134,   0, 134,   0, 134,   0, 130,   0
                .byte     0, 140,   0, 140,   0, 140,   0, 130
                .byte   134,   0, 146,   0, 146,   0, 140,   0
                .byte     0, 140,   0, 148,   0, 146,   0, 134
                .byte   134,   0, 146,   0, 148,   0, 140,   0
                .byte     0, 140,   0, 146,   0, 146,   0, 134
                .byte   130,   0, 140,   0, 140,   0, 140,   0
                .byte     0, 130,   0, 134,   0, 134,   0, 134

        .text

# take_square removes a piece from a set that is not empty, and gives its square.
# It needs $t9 = 0x80000000 and $t8 = the end of `bit_squares`, and changes $t1.
        .macro  take_square(%square, %set)
        clz     %square, %set
        srlv    $t1, $t9, %square
        xor     %set, %set, $t1
        subu    %square, $t8, %square
        lbu     %square, -1(%square)
        .end_macro

# add_worth empties a set, and adds up what a table gives for its squares.
# A %turning of 63 turns the table round, for SIDE_X. It changes $t0-$t2.
        .macro  add_worth(%sum, %set, %table, %turning)
        beqz    %set, done
        la      $t2, %table
next:   take_square($t0, %set)
        xor     $t0, $t0, %turning
        addu    $t0, $t0, $t2
        lbu     $t0, 0($t0)
        addu    %sum, %sum, $t0
        bnez    %set, next
done:
        .end_macro

# side_worth adds up the men and kings in one field of the position in $a0. It changes $t0-$t4.
        .macro  side_worth(%sum, %field, %turning)
        li      %sum, 0
        lw      $t3, %field($a0)
        lw      $t4, KINGS($a0)
        and     $t4, $t4, $t3
        xor     $t3, $t3, $t4
        add_worth(%sum, $t3, man_worth, %turning)
        add_worth(%sum, $t4, king_worth, %turning)
        .end_macro

# evaluate: scores a position in which both sides have a piece.
#   Arguments: $a0 = position.
#   Result:    $v0 = score.
evaluate:
        li      $t9, 0x80000000
        la      $t8, bit_squares + 32
        lw      $t5, PLY($a0)
        andi    $t5, $t5, SIDE_X
        negu    $t5, $t5
        andi    $t5, $t5, 63            # $t5 = how the side to move sees the board
        side_worth($t6, OWN, $t5)
        xori    $t5, $t5, 63
        side_worth($t7, OTHER, $t5)
        subu    $v0, $t6, $t7
        abs     $t0, $v0
        bge     $t0, CLEAR_LEAD, evaluate_lead
        jr      $ra
evaluate_lead:
        addu    $t5, $t6, $t7           # A lead counts for more among fewer pieces,
        mul     $t0, $v0, TRADE_WEIGHT  # so the side that has it trades.
        div     $t0, $t5
        mflo    $t0
        addu    $v0, $v0, $t0
        ble     $t5, ENDING, chase
        jr      $ra

# chase: takes from the leader's score for each king that is far from any enemy.
#   Arguments: $a0 = position, $v0 = its score so far, $t8 and $t9 as take_square needs.
#   Result:    $v0 = score.
chase:
        lw      $a1, OWN($a0)           # $a1 = the leader's pieces
        lw      $a2, OTHER($a0)         # $a2 = their prey
        li      $a3, -CHASE_WEIGHT
        bgtz    $v0, chase_kings
        move    $a2, $a1
        lw      $a1, OTHER($a0)
        li      $a3, CHASE_WEIGHT
chase_kings:
        lw      $t0, KINGS($a0)
        and     $a1, $a1, $t0
        beqz    $a1, chase_return
chase_king:
        take_square($t7, $a1)
        srl     $t6, $t7, 3             # $t6 = its row
        andi    $t7, $t7, 7             # $t7 = its column
        move    $t5, $a2
        li      $t4, 7                  # $t4 = the least distance so far
chase_prey:
        take_square($t0, $t5)
        srl     $t1, $t0, 3
        subu    $t1, $t1, $t6
        abs     $t1, $t1
        andi    $t0, $t0, 7
        subu    $t0, $t0, $t7
        abs     $t0, $t0
        slt     $t2, $t0, $t1
        movn    $t0, $t1, $t2           # the greater of rows and columns apart
        slt     $t2, $t0, $t4
        movn    $t4, $t0, $t2
        bnez    $t5, chase_prey
        mul     $t4, $t4, $a3
        addu    $v0, $v0, $t4
        bnez    $a1, chase_king
chase_return:
        jr      $ra
