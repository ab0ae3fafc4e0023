# dragging.inc: a piece that follows the mouse.

        .globl  drag_piece, drop_piece

        .text

# keep_on_board: limits a coordinate, so that all of a piece there is on the board.
        .macro  keep_on_board(%register, %edge)
        li      $t0, %edge + HALF
        slt     $t1, %register, $t0
        movn    %register, $t0, $t1
        li      $t0, %edge + BOARD_SIDE - HALF
        slt     $t1, $t0, %register
        movn    %register, $t0, $t1
        .end_macro

# drag_piece: draws a piece under the mouse instead of on its square.
#   $a0 = the square
drag_piece:
        sw      $a0, lifted
        lw      $a0, mouse_x
        keep_on_board($a0, BOARD_X)
        lw      $a1, mouse_y
        keep_on_board($a1, BOARD_Y)
        li      $a2, PIECE_RADIUS + 2
        j       draw_lifted_piece

# drop_piece: puts a dragged piece back on its square.
drop_piece:
        li      $t0, NO_SQUARE
        sw      $t0, lifted
        j       refresh_board
