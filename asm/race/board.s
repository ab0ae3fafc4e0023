# board.s: the board on the screen.
#
# A square's "look" is a byte: what `board` holds there, and the marks below.
# refresh_board works out every look, and draws only those that have changed.

        .include "race.inc"
        .include "graphics.inc"
        .globl  draw_board, refresh_board, square_under_mouse
        .globl  select_square, track_mouse, animate_move

        .eqv    BOARD_X 34
        .eqv    BOARD_Y 22
        .eqv    SQUARE 52
        .eqv    HALF 26
        .eqv    BOARD_SIDE 416
        .eqv    PIECE_RADIUS 20
        .eqv    REACH 25                # no part of a moving piece is farther out

        .eqv    CONTENT 3
        .eqv    IN_LAST_MOVE 4
        .eqv    IS_SELECTED 8
        .eqv    IS_HOVERED 16
        .eqv    IS_TARGET 32
        .eqv    JUMPS_SHIFT 6           # the top two bits count the jumps to a target
        .eqv    STALE 255               # no look is this

        .data
selected:       .word   NO_SQUARE
hovered:        .word   NO_SQUARE
lifted:         .word   NO_SQUARE       # its piece is in the air
targets:        .space  64              # the marks of the selected piece's moves
looks:          .space  64              # as they are on the screen
symbol:         .asciiz "?"

        .text

# centre_of: where a square is.
#   $a0 = the square
#   $v0, $v1 = x and y
centre_of:
        andi    $v0, $a0, 7
        mul     $v0, $v0, SQUARE
        addiu   $v0, $v0, BOARD_X + HALF
        srl     $v1, $a0, 3
        mul     $v1, $v1, SQUARE
        addiu   $v1, $v1, BOARD_Y + HALF
        jr      $ra

# square_at: the square that holds a point.
#   $a0, $a1 = x and y
#   $v0 = the square, or NO_SQUARE
square_at:
        li      $v0, NO_SQUARE
        addiu   $t0, $a0, -BOARD_X
        addiu   $t1, $a1, -BOARD_Y
        bgeu    $t0, BOARD_SIDE, square_at_return
        bgeu    $t1, BOARD_SIDE, square_at_return
        divu    $t0, $t0, SQUARE
        divu    $t1, $t1, SQUARE
        sll     $t1, $t1, 3
        addu    $v0, $t0, $t1
square_at_return:
        jr      $ra

# square_under_mouse: $v0 = the square, or NO_SQUARE.
square_under_mouse:
        lw      $a0, mouse_x
        lw      $a1, mouse_y
        j       square_at

# draw_symbol: a character, centred on a point.
#   $a0, $a1 = the point, $a2 = the character
draw_symbol:
        sb      $a2, symbol
        addiu   $a1, $a1, -7
        la      $a2, symbol
        li      $a3, SMALL
        j       draw_centred

# draw_board: the frame, its letters and numbers, and every square.
draw_board:
        enter
        use_ink(CARD_COLOUR)
        box(8, 10, 454, 460, 12)
        use_ink(DIM_COLOUR)
        li      $s0, 0
draw_board_label:
        mul     $s1, $s0, SQUARE
        addiu   $a0, $s1, BOARD_X + HALF
        li      $a1, BOARD_Y + BOARD_SIDE + 16
        addiu   $a2, $s0, 'A'
        jal     draw_symbol
        li      $a0, BOARD_X - 13
        addiu   $a1, $s1, BOARD_Y + HALF
        li      $a2, '8'
        subu    $a2, $a2, $s0
        jal     draw_symbol
        addiu   $s0, $s0, 1
        blt     $s0, 8, draw_board_label
        li      $t0, 63
        li      $t1, STALE
draw_board_forget:
        sb      $t1, looks($t0)
        addiu   $t0, $t0, -1
        bgez    $t0, draw_board_forget
        jal     refresh_board
        leave

# look_of: how a square should look.
#   $a0 = the square
#   $v0 = the look
look_of:
        li      $v0, EMPTY
        lw      $t0, lifted
        beq     $t0, $a0, look_of_marks
        lbu     $v0, board($a0)
look_of_marks:
        lbu     $t0, targets($a0)
        or      $v0, $v0, $t0
        lw      $t0, selected
        bne     $t0, $a0, look_of_hover
        ori     $v0, $v0, IS_SELECTED
look_of_hover:
        lw      $t0, hovered
        bne     $t0, $a0, look_of_path
        ori     $v0, $v0, IS_HOVERED
look_of_path:
        lw      $t0, last_move
        beq     $t0, NO_MOVE, look_of_return
        li      $t1, 4
look_of_path_square:
        andi    $t2, $t0, 255
        bne     $t2, $a0, look_of_path_next
        ori     $v0, $v0, IN_LAST_MOVE
look_of_path_next:
        srl     $t0, $t0, 8
        addiu   $t1, $t1, -1
        bnez    $t1, look_of_path_square
look_of_return:
        jr      $ra

# refresh_board: draws the squares whose looks have changed.
refresh_board:
        enter
        li      $s0, 63
refresh_board_square:
        move    $a0, $s0
        jal     look_of
        lbu     $t0, looks($s0)
        beq     $t0, $v0, refresh_board_next
        sb      $v0, looks($s0)
        move    $a0, $s0
        move    $a1, $v0
        jal     draw_square
refresh_board_next:
        addiu   $s0, $s0, -1
        bgez    $s0, refresh_board_square
        leave

# ground_colour: the colour of a square itself.
#   $a0 = the square, $a1 = its look
#   $v0 = the colour
ground_colour:
        enter
        move    $s0, $a0
        move    $s1, $a1
        jal     colours
        lw      $s2, SET_DARK($v0)
        lw      $v0, SET_LIGHT($v0)
        srl     $t0, $s0, 3
        xor     $t0, $t0, $s0
        andi    $t0, $t0, 1
        bnez    $t0, ground_colour_return
        move    $v0, $s2
        andi    $t0, $s1, IN_LAST_MOVE
        beqz    $t0, ground_colour_hover
        mixed($v0, WHITE, 24)
ground_colour_hover:
        andi    $t0, $s1, IS_HOVERED
        beqz    $t0, ground_colour_return
        mixed($v0, WHITE, 56)
ground_colour_return:
        leave

# draw_square: a square, with its piece or mark.
#   $a0 = the square, $a1 = its look
draw_square:
        enter
        move    $s0, $a0
        move    $s1, $a1
        jal     ground_colour
        move    $s4, $v0
        move    $a0, $s0
        jal     centre_of
        move    $s2, $v0
        move    $s3, $v1
        andi    $t0, $s1, IN_LAST_MOVE
        li      $s5, HALF               # $s5 = how far out the ground reaches
        beqz    $t0, draw_square_ground
        use_ink(GOLD)
        addiu   $t0, $s2, -HALF
        addiu   $t1, $s3, -HALF
        box($t0, $t1, SQUARE, SQUARE, 0)
        li      $s5, HALF - 3
draw_square_ground:
        use_ink($s4)
        subu    $t0, $s2, $s5
        subu    $t1, $s3, $s5
        sll     $t2, $s5, 1
        box($t0, $t1, $t2, $t2, 0)
        use_ink(GREEN)
        andi    $t0, $s1, IS_TARGET
        bnez    $t0, draw_square_target
        andi    $t0, $s1, IS_SELECTED
        beqz    $t0, draw_square_piece
        disc($s2, $s3, HALF)
        use_ink(SHADOW_COLOUR)
        disc($s2, $s3, HALF - 3)
draw_square_piece:
        andi    $s1, $s1, CONTENT
        beq     $s1, EMPTY, draw_square_return
        move    $a0, $s1
        jal     side_colour
        piece($s2, $s3, PIECE_RADIUS, $v0)
        j       draw_square_return
draw_square_target:
        srl     $s1, $s1, JUMPS_SHIFT
        bnez    $s1, draw_square_jumps
        disc($s2, $s3, 8)
        j       draw_square_return
draw_square_jumps:
        disc($s2, $s3, 13)
        use_ink(SHADOW_COLOUR)
        move    $a0, $s2
        move    $a1, $s3
        addiu   $a2, $s1, '0'
        jal     draw_symbol
draw_square_return:
        leave

# select_square: marks a piece and the ends of its moves, and drops the hover.
#   $a0 = its square, or NO_SQUARE
select_square:
        enter
        sw      $a0, selected
        li      $t0, NO_SQUARE
        sw      $t0, hovered
        li      $t0, 63
select_square_clear:
        sb      $zero, targets($t0)
        addiu   $t0, $t0, -1
        bgez    $t0, select_square_clear
        move    $s0, $a0
        lw      $s1, move_count
        sll     $s1, $s1, 2
select_square_move:
        addiu   $s1, $s1, -4
        bltz    $s1, select_square_return
        lw      $s2, moves($s1)
        andi    $t0, $s2, 255
        bne     $t0, $s0, select_square_move
        move    $a0, $s2
        jal     move_target
        srl     $t0, $v0, 3             # a jump crosses two rows, and a step one
        srl     $t1, $s0, 3
        subu    $t0, $t0, $t1
        abs     $t0, $t0
        srl     $t0, $t0, 1
        sll     $t0, $t0, JUMPS_SHIFT
        ori     $t0, $t0, IS_TARGET
        sb      $t0, targets($v0)
        j       select_square_move
select_square_return:
        leave

# track_mouse: lights the square under the mouse if a click there would count.
track_mouse:
        enter
        jal     square_under_mouse
        beq     $v0, NO_SQUARE, track_mouse_set
        lbu     $t0, targets($v0)
        bnez    $t0, track_mouse_set
        lbu     $t0, board($v0)
        lw      $t1, turn
        beq     $t0, $t1, track_mouse_set
        li      $v0, NO_SQUARE
track_mouse_set:
        sw      $v0, hovered
        jal     refresh_board
        leave

# animate_move: carries a piece along its path, before the move is played.
#   $a0 = the move
animate_move:
        enter
        move    $s0, $a0
        andi    $t0, $s0, 255
        sw      $t0, lifted
        jal     move_length
        addiu   $s1, $v0, -1            # $s1 = the legs left
animate_move_leg:
        andi    $a0, $s0, 255
        srl     $s0, $s0, 8
        andi    $a1, $s0, 255
        jal     animate_leg
        addiu   $s1, $s1, -1
        bnez    $s1, animate_move_leg
        li      $t0, NO_SQUARE
        sw      $t0, lifted
        leave

# animate_leg: one step, or one jump, in which the piece rises towards the eye.
#   $a0, $a1 = the squares at its ends
animate_leg:
        enter
        move    $s2, $a1
        jal     centre_of
        move    $s0, $v0                # $s0, $s1 = the start
        move    $s1, $v1
        move    $a0, $s2
        jal     centre_of
        subu    $s2, $v0, $s0           # $s2, $s3 = the way to go
        subu    $s3, $v1, $s1
        abs     $s4, $s2
        divu    $s4, $s4, 7             # $s4 = the frames: 7 or 14
        li      $s5, 1
animate_leg_frame:
        mul     $a0, $s2, $s5
        div     $a0, $a0, $s4
        addu    $a0, $s0, $a0
        mul     $a1, $s3, $s5
        div     $a1, $a1, $s4
        addu    $a1, $s1, $a1
        subu    $a2, $s4, $s5
        mul     $a2, $a2, $s5
        srl     $a2, $a2, 4
        addiu   $a2, $a2, PIECE_RADIUS
        jal     show_lifted_piece
        addiu   $s5, $s5, 1
        ble     $s5, $s4, animate_leg_frame
        leave

# show_lifted_piece: one frame of a move. The squares below it become stale.
#   $a0, $a1 = the piece's centre, $a2 = its radius
show_lifted_piece:
        enter
        move    $s0, $a0
        move    $s1, $a1
        move    $s2, $a2
        jal     refresh_board
        lw      $a0, turn
        jal     side_colour
        piece($s0, $s1, $s2, $v0)
        li      $s3, 3                  # $s3 = a corner: bit 0 right, bit 1 below
show_lifted_piece_corner:
        andi    $t0, $s3, 1
        mul     $t0, $t0, 2 * REACH
        addu    $a0, $s0, $t0
        addiu   $a0, $a0, -REACH
        andi    $t0, $s3, 2
        mul     $t0, $t0, REACH
        addu    $a1, $s1, $t0
        addiu   $a1, $a1, -REACH
        jal     square_at
        li      $t0, STALE
        sb      $t0, looks($v0)
        addiu   $s3, $s3, -1
        bgez    $s3, show_lifted_piece_corner
        li      $a0, 18
        jal     pause
        leave
