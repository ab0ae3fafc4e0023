# board.s: the marks that Race puts on the board.

        .include "race.inc"
        .include "../common/graphics.inc"
        .globl  select_square, mark_move, track_mouse

        .text

# select_square: marks only the goals, the last move, and a piece and its targets.
#   $a0 = its square, or NO_SQUARE
select_square:
        enter
        move    $s0, $a0
        li      $a0, ALL_MARKS
        jal     clear_marks
        jal     mark_goals
        move    $a0, $s0
        li      $a1, MARK_SELECTED
        jal     mark_square
        lw      $a0, last_move
        li      $a1, MARK_LAST
        jal     mark_move
        lw      $s1, move_count
        sll     $s1, $s1, 2
select_square_move:
        addiu   $s1, $s1, -4
        bltz    $s1, select_square_return
        lw      $a0, moves($s1)
        andi    $t0, $a0, 255
        bne     $t0, $s0, select_square_move
        jal     move_target
        srl     $t0, $v0, 3             # a jump crosses two rows, and a step one
        srl     $t1, $s0, 3
        subu    $t0, $t0, $t1
        abs     $t0, $t0
        srl     $t0, $t0, 1
        sll     $t0, $t0, NUMBER_SHIFT
        move    $a0, $v0
        ori     $a1, $t0, MARK_TARGET
        jal     mark_square
        j       select_square_move
select_square_return:
        leave

# mark_goals: puts each side's flag on the squares that it must fill.
mark_goals:
        enter
        li      $s0, 7
mark_goals_square:
        lbu     $s1, top_squares($s0)
        move    $a0, $s1
        li      $a1, MARK_FLAG_O
        jal     mark_square
        xori    $a0, $s1, 63
        li      $a1, MARK_FLAG_X
        jal     mark_square
        addiu   $s0, $s0, -1
        bgez    $s0, mark_goals_square
        leave

# mark_move: adds marks to the squares of a move.
#   $a0 = the move, or NO_MOVE for nothing, $a1 = the marks
mark_move:
        enter
        beq     $a0, NO_MOVE, mark_move_return
        move    $s0, $a1
        jal     path_of
        move    $a0, $v0
        move    $a1, $s0
        jal     mark_path
mark_move_return:
        leave

# track_mouse: lights the square under the mouse if a click there would count.
track_mouse:
        enter
        li      $a0, MARK_HOVERED
        jal     clear_marks
        jal     square_under_mouse
        move    $s0, $v0
        beq     $s0, NO_SQUARE, track_mouse_show
        move    $a0, $s0
        jal     marks_of
        andi    $t0, $v0, MARK_TARGET
        bnez    $t0, track_mouse_light
        lbu     $t0, board($s0)
        lw      $t1, turn
        bne     $t0, $t1, track_mouse_show
track_mouse_light:
        move    $a0, $s0
        li      $a1, MARK_HOVERED
        jal     mark_square
track_mouse_show:
        jal     refresh_board
        leave
