# board_view.inc: the board on the screen.
#
# A square's "look" is a word: its marks, whether the cursor is on it, and what
# it holds. refresh_board works out every look, and draws those that have changed.

        .globl  board_turned, draw_board, refresh_board, square_under_mouse

        .eqv    BOARD_X 34
        .eqv    BOARD_Y 22
        .eqv    SQUARE 52
        .eqv    HALF 26
        .eqv    BOARD_SIDE 416
        .eqv    PIECE_RADIUS 20

        .eqv    HAS_CURSOR 0x800        # in a look, beside the marks
        .eqv    CONTENT_SHIFT 16
        .eqv    STALE -1                # no look is this

        .data
board_turned:   .word   0               # 1 puts SIDE_X at the bottom; then call draw_board
shown_board:    .word   0               # the address of the game's board
lifted:         .word   NO_SQUARE       # its piece is in the air
looks:          .word   0:64            # as they are on the screen

        .text

# centre_of: where a square is.
#   $a0 = the square
#   $v0, $v1 = x and y
centre_of:
        lw      $t0, board_turned
        mul     $t0, $t0, 63
        xor     $a0, $a0, $t0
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
        lw      $t0, board_turned
        mul     $t0, $t0, 63
        xor     $v0, $v0, $t0
square_at_return:
        jr      $ra

# square_under_mouse: $v0 = the square, or NO_SQUARE.
square_under_mouse:
        lw      $a0, mouse_x
        lw      $a1, mouse_y
        j       square_at

# draw_board: the frame, its letters and numbers, and every square.
#   $a0 = the address of the board, which refresh_board goes on reading
draw_board:
        enter
        sw      $a0, shown_board
        use_ink(CARD_COLOUR)
        box(8, 10, 454, 460, 12)
        use_ink(DIM_COLOUR)
        li      $s0, 0
draw_board_label:
        mul     $a0, $s0, 9             # a square of the long diagonal
        jal     centre_of
        move    $a0, $v0
        move    $s1, $v1
        li      $a1, BOARD_Y + BOARD_SIDE + 16
        addiu   $a2, $s0, 'A'
        jal     draw_symbol
        li      $a0, BOARD_X - 13
        move    $a1, $s1
        li      $a2, '8'
        subu    $a2, $a2, $s0
        jal     draw_symbol
        addiu   $s0, $s0, 1
        blt     $s0, 8, draw_board_label
        li      $t0, 252
        li      $t1, STALE
draw_board_forget:
        sw      $t1, looks($t0)
        addiu   $t0, $t0, -4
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
        lw      $t0, shown_board
        addu    $t0, $t0, $a0
        lbu     $v0, ($t0)
look_of_marks:
        sll     $v0, $v0, CONTENT_SHIFT
        sll     $t0, $a0, 1
        lhu     $t0, marks($t0)
        or      $v0, $v0, $t0
        lw      $t0, cursor
        bne     $t0, $a0, look_of_return
        lw      $t0, cursor_shown
        beqz    $t0, look_of_return
        ori     $v0, $v0, HAS_CURSOR
look_of_return:
        jr      $ra

# refresh_board: draws the squares whose looks have changed.
refresh_board:
        enter
        li      $s0, 63
refresh_board_square:
        move    $a0, $s0
        jal     look_of
        sll     $t1, $s0, 2
        lw      $t0, looks($t1)
        beq     $t0, $v0, refresh_board_next
        sw      $v0, looks($t1)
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
        andi    $t0, $s1, MARK_LAST
        beqz    $t0, ground_colour_hover
        mixed($v0, WHITE, 24)
ground_colour_hover:
        andi    $t0, $s1, MARK_HOVERED
        beqz    $t0, ground_colour_return
        mixed($v0, WHITE, 56)
ground_colour_return:
        leave

# draw_layer: for draw_square, calls one of the functions below it.
        .macro  draw_layer(%layer)
        move    $a0, $s2
        move    $a1, $s3
        move    $a2, $s1
        move    $a3, $s4
        jal     %layer
        .end_macro

# draw_square: a square, with its piece and marks.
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
        draw_layer(draw_ground)
        draw_layer(draw_ring)
        draw_layer(draw_content)
        draw_layer(draw_target)
        draw_layer(draw_flag)
        leave

# The layers of a square. Each takes $a0, $a1 = its centre, $a2 = its look and
# $a3 = the colour of its ground.

# inset_box: for draw_ground, fills the square at $s0, $s1, less a margin.
        .macro  inset_box(%margin)
        addu    $t0, $s0, %margin
        addu    $t1, $s1, %margin
        li      $t2, SQUARE
        subu    $t2, $t2, %margin
        subu    $t2, $t2, %margin
        box($t0, $t1, $t2, $t2, 0)
        .end_macro

# draw_ground: the square itself, with an edge if it has one.
draw_ground:
        enter
        addiu   $s0, $a0, -HALF
        addiu   $s1, $a1, -HALF
        move    $s2, $a3
        li      $s3, 5                  # $s3 = the edge's width, and $t1 = its colour
        li      $t1, WHITE
        andi    $t0, $a2, HAS_CURSOR
        bnez    $t0, draw_ground_edge
        li      $t1, BLUE
        andi    $t0, $a2, MARK_HINT
        bnez    $t0, draw_ground_edge
        li      $s3, 3
        li      $t1, GOLD
        andi    $t0, $a2, MARK_LAST
        bnez    $t0, draw_ground_edge
        li      $s3, 0
        j       draw_ground_inside
draw_ground_edge:
        use_ink($t1)
        box($s0, $s1, SQUARE, SQUARE, 0)
        bne     $s3, 5, draw_ground_inside
        use_ink(SHADOW_COLOUR)          # so that it shows on a light square too
        inset_box(4)
draw_ground_inside:
        use_ink($s2)
        inset_box($s3)
        leave

# draw_ring: the ring round a piece that is selected, or must capture.
draw_ring:
        enter
        move    $s0, $a0
        move    $s1, $a1
        move    $s2, $a3
        li      $t1, GREEN
        andi    $t0, $a2, MARK_SELECTED
        bnez    $t0, draw_ring_disc
        li      $t1, ORANGE
        andi    $t0, $a2, MARK_MUST
        beqz    $t0, draw_ring_return
draw_ring_disc:
        use_ink($t1)
        disc($s0, $s1, HALF)
        use_ink(SHADOW_COLOUR)
        disc($s0, $s1, HALF - 4)
        use_ink($s2)                    # for when the piece is lifted
        disc($s0, $s1, PIECE_RADIUS - 1)
draw_ring_return:
        leave

# draw_content: the piece, if there is one.
draw_content:
        enter
        move    $s0, $a0
        move    $s1, $a1
        move    $s2, $a2
        move    $s3, $a3
        srl     $s4, $s2, CONTENT_SHIFT
        beq     $s4, EMPTY, draw_content_return
        andi    $a0, $s4, 1
        jal     side_colour
        andi    $t0, $s2, MARK_TAKEN
        beqz    $t0, draw_content_piece
        mixed($v0, $s3, 176)
draw_content_piece:
        move    $s5, $v0
        piece($s0, $s1, PIECE_RADIUS, $s5)
        blt     $s4, KING, draw_content_return
        move    $a0, $s0
        move    $a1, $s1
        move    $a2, $s5
        jal     draw_crown
draw_content_return:
        leave

# draw_target: the dot where a move may end, with its number if it has one.
draw_target:
        enter
        move    $s0, $a0
        move    $s1, $a1
        andi    $t0, $a2, MARK_TARGET
        beqz    $t0, draw_target_return
        use_ink(GREEN)
        andi    $s2, $a2, MARK_NUMBER
        bnez    $s2, draw_target_number
        disc($s0, $s1, 8)
        j       draw_target_return
draw_target_number:
        disc($s0, $s1, 13)
        use_ink(SHADOW_COLOUR)
        move    $a0, $s0
        move    $a1, $s1
        srl     $a2, $s2, NUMBER_SHIFT
        addiu   $a2, $a2, '0'
        jal     draw_symbol
draw_target_return:
        leave

# draw_flag: a side's flag, in the top left corner.
draw_flag:
        enter
        addiu   $s0, $a0, 1 - HALF
        addiu   $s1, $a1, 1 - HALF
        andi    $t0, $a2, MARK_FLAG_O + MARK_FLAG_X
        beqz    $t0, draw_flag_return
        seq     $a0, $t0, MARK_FLAG_X
        jal     side_colour
        move    $s2, $v0
        use_ink(SHADOW_COLOUR)          # an outline, so that it shows on any ground
        box($s0, $s1, 4, 17, 0)
        box($s0, $s1, 13, 9, 0)
        addiu   $s0, $s0, 1
        addiu   $s1, $s1, 1
        use_ink($s2)
        box($s0, $s1, 2, 15, 0)
        box($s0, $s1, 11, 7, 0)
draw_flag_return:
        leave
