# animation.inc: a piece on its way across the board.

        .globl  animate_path

        .eqv    REACH 25                # no part of a moving piece is farther out

        .text

# animate_path: carries a piece along a path of any length, before its move is played.
#   $a0 = the path's address, $a1 = the marks that a square has from when it is
#   jumped until the end: MARK_TAKEN, or 0
animate_path:
        enter
        move    $s0, $a0
        move    $s1, $a1
        lbu     $t0, ($s0)
        sw      $t0, lifted
animate_path_leg:
        lbu     $s2, ($s0)
        lbu     $s3, 1($s0)
        beq     $s3, NO_SQUARE, animate_path_end
        move    $a0, $s2
        move    $a1, $s3
        jal     animate_leg
        addiu   $s0, $s0, 1
        xor     $t0, $s2, $s3
        andi    $t0, $t0, 1
        bnez    $t0, animate_path_leg   # a step goes to the next column
        addu    $a0, $s2, $s3
        srl     $a0, $a0, 1
        move    $a1, $s1
        jal     mark_square
        j       animate_path_leg
animate_path_end:
        li      $t0, NO_SQUARE
        sw      $t0, lifted
        move    $a0, $s1
        jal     clear_marks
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
        jal     draw_lifted_piece
        li      $a0, 18
        jal     pause
        addiu   $s5, $s5, 1
        ble     $s5, $s4, animate_leg_frame
        leave

# draw_lifted_piece: one frame of a move. The squares below it become stale.
#   $a0, $a1 = the piece's centre, $a2 = its radius
draw_lifted_piece:
        enter
        move    $s0, $a0
        move    $s1, $a1
        move    $s2, $a2
        jal     refresh_board
        lw      $t0, shown_board
        lw      $t1, lifted
        addu    $t0, $t0, $t1
        lbu     $s4, ($t0)              # $s4 = the piece, and $s5 = its colour
        andi    $a0, $s4, 1
        jal     side_colour
        move    $s5, $v0
        piece($s0, $s1, $s2, $s5)
        blt     $s4, KING, draw_lifted_piece_below
        move    $a0, $s0
        move    $a1, $s1
        move    $a2, $s5
        jal     draw_crown
draw_lifted_piece_below:
        li      $s3, 3                  # $s3 = a corner: bit 0 right, bit 1 below
draw_lifted_piece_corner:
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
        sll     $v0, $v0, 2
        sw      $t0, looks($v0)
        addiu   $s3, $s3, -1
        bgez    $s3, draw_lifted_piece_corner
        leave
