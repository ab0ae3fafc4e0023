# rearrange.s: Classic's fourth rule, which brings the last pieces in. Each move
# is tried, and the position that it leaves is judged by, in this order:
#
#   outside    how many pieces are not in the goal
#   blockage   how far they wall in the opponent's pieces that are
#   gap        how many moves it takes to bring one more in
#   lag        how far back the pieces are, so that they wait near the goal
#
# Once the goal is clear, some move always lowers `gap` or `outside`.

        .include "race.inc"

        .globl  rank_rearrangement, count_outside

        .eqv    GOAL            48      # the first square of the goal's rows
        .eqv    UNREACHED       255

        .data
tolls:          .space  64              # for blockage: the cheapest way out from each square
steps:          .space  64              # for gap: each square's distance from a hole
queue:          .space  32
# The four diagonals, each as a change of square and of column. The first two go back.
diagonals:      .byte   -9, -1, -7, 1, 7, -1, 9, 1

        .text

# rank_rearrangement: ranks a move by the position that it leaves.
#   Arguments: $a0 = move.
#   Result:    $v0 = rank: the four measures, a byte each, negated.
rank_rearrangement:
        enter
        andi    $s0, $a0, 255           # $s0 = start
        jal     move_target
        move    $s1, $v0                # $s1 = target
        move    $a0, $s0
        move    $a1, $s1
        jal     move_piece

        jal     count_outside
        sll     $s2, $v0, 24            # $s2 = the measures so far
        or      $s2, $s2, $v1
        jal     blockage
        sll     $v0, $v0, 16
        or      $s2, $s2, $v0
        jal     gap
        sll     $v0, $v0, 8
        or      $s2, $s2, $v0

        move    $a0, $s1
        move    $a1, $s0
        jal     move_piece
        negu    $v0, $s2
        leave

# count_outside: counts the computer's pieces that are not in the goal.
#   Result: $v0 = the count, $v1 = their lag: the rows from each to the far edge.
count_outside:
        li      $v0, 0
        li      $v1, 0
        li      $t0, 0                  # $t0 = square
count_outside_square:
        lbu     $t1, board($t0)
        bne     $t1, SIDE_X, count_outside_next
        addiu   $v0, $v0, 1
        srl     $t1, $t0, 3
        xori    $t1, $t1, 7
        addu    $v1, $v1, $t1
count_outside_next:
        addiu   $t0, $t0, 1
        blt     $t0, GOAL, count_outside_square
        jr      $ra

# way_out: for blockage, lowers $t2 to the toll of the square at an offset from
# $t0, which is this many columns to the side.
        .macro  way_out(%offset, %columns)
        addiu   $t3, $t1, %columns
        bgeu    $t3, 8, skip            # unsigned: also below 0
        addiu   $t3, $t0, %offset
        bltz    $t3, skip
        lbu     $t3, tolls($t3)
        slt     $t4, $t3, $t2
        movn    $t2, $t3, $t4
skip:
        .end_macro

# blockage: adds up the cheapest way across the board, by steps and jumps, of each
# opposing piece in the goal. A landing on one of ours costs more the nearer it is
# to the goal, so that backing off counts even before the way is open.
#   Result: $v0 = the sum, which is 0 when every one can leave.
blockage:
        li      $v0, 0
        li      $t0, 0                  # $t0 = square
blockage_square:
        li      $t2, 0                  # $t2 = toll
        blt     $t0, 8, blockage_occupant
        li      $t2, UNREACHED
        andi    $t1, $t0, 7             # $t1 = column
        way_out(-9, -1)
        way_out(-7, 1)
        way_out(-18, -2)
        way_out(-14, 2)
blockage_occupant:
        lbu     $t3, board($t0)
        bne     $t3, SIDE_X, blockage_other
        srl     $t3, $t0, 3
        addu    $t2, $t2, $t3
        j       blockage_next
blockage_other:
        bne     $t3, SIDE_O, blockage_next
        blt     $t0, GOAL, blockage_next
        addu    $v0, $v0, $t2
blockage_next:
        sb      $t2, tolls($t0)
        addiu   $t0, $t0, 1
        blt     $t0, 64, blockage_square
        jr      $ra

# gap: searches breadth first from the holes in the goal for a piece outside it. A
# hole may travel through our pieces in the goal, which slide along to fill it.
#   Result: $v0 = the moves that bring that piece in, or UNREACHED.
gap:
        enter
        jal     queue_holes
        li      $s0, 0                  # $s0 = head of the queue
        move    $s1, $v0                # $s1 = its tail
gap_square:
        li      $v0, UNREACHED
        beq     $s0, $s1, gap_return
        lbu     $s2, queue($s0)         # $s2 = square
        addiu   $s0, $s0, 1
        lbu     $s3, steps($s2)         # $s3 = its distance
        move    $v0, $s3
        bge     $s2, GOAL, gap_spread
        lbu     $t0, board($s2)
        beq     $t0, SIDE_X, gap_return
gap_spread:
        addiu   $s3, $s3, 1
        li      $s4, 0                  # $s4 = offset in diagonals
gap_diagonal:
        move    $a0, $s2
        move    $a1, $s4
        jal     source_of
        beq     $v0, NO_SQUARE, gap_next
        lbu     $t0, steps($v0)
        bne     $t0, UNREACHED, gap_next
        sb      $s3, steps($v0)
        sb      $v0, queue($s1)
        addiu   $s1, $s1, 1
gap_next:
        addiu   $s4, $s4, 2
        blt     $s4, 8, gap_diagonal
        j       gap_square
gap_return:
        leave

# queue_holes: starts the search at the empty squares of the goal.
#   Result: $v0 = how many there are.
queue_holes:
        li      $v0, 0
        li      $t0, 0                  # $t0 = square
queue_holes_square:
        li      $t1, UNREACHED
        sb      $t1, steps($t0)
        blt     $t0, GOAL, queue_holes_next
        srl     $t1, $t0, 3
        addu    $t1, $t1, $t0
        andi    $t1, $t1, 1
        bnez    $t1, queue_holes_next   # the other colour
        lbu     $t1, board($t0)
        bne     $t1, EMPTY, queue_holes_next
        sb      $zero, steps($t0)
        sb      $t0, queue($v0)
        addiu   $v0, $v0, 1
queue_holes_next:
        addiu   $t0, $t0, 1
        blt     $t0, 64, queue_holes_square
        jr      $ra

# source_of: finds where a piece could come from along one diagonal: by a step, or
# by a jump over an opposing piece, but never out of the goal.
#   Arguments: $a0 = square to reach, $a1 = offset in diagonals.
#   Result:    $v0 = square, or NO_SQUARE.
source_of:
        lb      $t0, diagonals($a1)
        lb      $t1, diagonals+1($a1)
        move    $v0, $a0
        andi    $t2, $a0, 7             # $t2 = column of $v0
        slti    $t3, $a1, 4             # $t3 = 1 while a jump is possible
source_of_further:
        addu    $v0, $v0, $t0
        addu    $t2, $t2, $t1
        bgeu    $v0, 64, source_of_none
        bgeu    $t2, 8, source_of_none
        lbu     $t4, board($v0)
        bne     $t4, SIDE_O, source_of_found
        addiu   $t3, $t3, -1
        bgez    $t3, source_of_further
        j       source_of_none
source_of_found:
        blt     $v0, GOAL, source_of_return
        bge     $a0, GOAL, source_of_return
source_of_none:
        li      $v0, NO_SQUARE
source_of_return:
        jr      $ra
