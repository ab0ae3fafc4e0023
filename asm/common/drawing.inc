# drawing.inc: the bitmap, and the shapes that are drawn on it.
#
# Every shape is a box with round corners: a rectangle has a radius of 0, and a
# disc one of half its width. A pixel on a curve gets as much of the ink as the
# shape covers of it. Nothing is clipped, so a shape must lie on the screen.
#
# display: 640x480, cell 1x1, base screen

        .globl  screen, ink, corner_radius, screen_changed
        .globl  mix, coverage, pixel_address, fill_box, fill_disc, draw_piece, draw_crown

        .data
ink:            .word   0
corner_radius:  .word   0
screen_changed: .word   0               # not 0 while there is something to show
screen:         .space  SCREEN_PITCH * SCREEN_HEIGHT

        .text

# mix: a colour between two others.
#   $a0, $a1 = the colours, $a2 = the share of the second, from 0 to 256
#   $v0 = the mixture
mix:
        li      $t0, 256
        subu    $t0, $t0, $a2
        li      $t1, 0xff00ff           # red and blue are far enough apart to
        and     $t2, $a0, $t1           # share a multiplication
        and     $t3, $a1, $t1
        mul     $t2, $t2, $t0
        mul     $t3, $t3, $a2
        addu    $t2, $t2, $t3
        srl     $t2, $t2, 8
        and     $v0, $t2, $t1
        andi    $t2, $a0, 0xff00
        andi    $t3, $a1, 0xff00
        mul     $t2, $t2, $t0
        mul     $t3, $t3, $a2
        addu    $t2, $t2, $t3
        srl     $t2, $t2, 8
        andi    $t2, $t2, 0xff00
        or      $v0, $v0, $t2
        jr      $ra

# coverage: how much of a pixel lies inside a circle. Near the edge, the
# distance to it is about (r*r - d*d) / 2r, which needs no square root.
#   $a0, $a1 = the pixel's offset from the centre, $a2 = the radius, all in
#   half pixels
#   $v0 = from 0 to 256
coverage:
        mul     $t0, $a2, $a2
        mul     $t1, $a0, $a0
        mul     $t2, $a1, $a1
        subu    $t0, $t0, $t1
        subu    $t0, $t0, $t2
        addiu   $t0, $t0, 3             # keeps the thinnest strokes solid
        sll     $t0, $t0, 6
        div     $t0, $a2
        mflo    $v0
        addiu   $v0, $v0, 128
        slt     $t0, $v0, $zero
        movn    $v0, $zero, $t0
        li      $t1, 256
        slt     $t0, $t1, $v0
        movn    $v0, $t1, $t0
        jr      $ra

# pixel_address: where to draw. It also notes that the screen is changing.
#   $a0, $a1 = x and y
#   $v0 = the address
pixel_address:
        mul     $t0, $a1, SCREEN_WIDTH
        addu    $t0, $t0, $a0
        sll     $t0, $t0, 2
        la      $v0, screen($t0)
        sw      $v0, screen_changed
        jr      $ra

# fill_row: one row of a box, from both ends inwards.
#   $a0, $a1 = the addresses of its first and last pixels
#   $a2 = half pixels above or below the centres of the corners; not positive
#   where the sides are straight
fill_row:
        enter
        move    $s0, $a0
        move    $s1, $a1
        move    $s2, $a2
        blez    $s2, fill_row_solid
        lw      $s3, corner_radius
        sll     $s3, $s3, 1
        addiu   $s3, $s3, -1            # $s3 = half pixels out from the centre
fill_row_edge:
        move    $a0, $s3
        move    $a1, $s2
        lw      $a2, corner_radius
        sll     $a2, $a2, 1
        jal     coverage
        beq     $v0, 256, fill_row_solid
        beqz    $v0, fill_row_inwards
        move    $s4, $v0
        lw      $a0, ($s0)
        lw      $a1, ink
        move    $a2, $s4
        jal     mix
        sw      $v0, ($s0)
        lw      $a0, ($s1)
        lw      $a1, ink
        move    $a2, $s4
        jal     mix
        sw      $v0, ($s1)
fill_row_inwards:
        addiu   $s0, $s0, 4
        addiu   $s1, $s1, -4
        addiu   $s3, $s3, -2
        bgtz    $s3, fill_row_edge
fill_row_solid:
        bgtu    $s0, $s1, fill_row_return
        lw      $t0, ink
        addiu   $s0, $s0, -4
fill_row_pixel:
        addiu   $s0, $s0, 4
        sw      $t0, ($s0)
        bne     $s0, $s1, fill_row_pixel
fill_row_return:
        leave

# fill_box: a box in `ink`, with corners of `corner_radius`.
#   $a0, $a1 = left and top, $a2, $a3 = width and height
fill_box:
        enter
        sll     $s1, $a2, 2
        addiu   $s1, $s1, -4            # $s1 = bytes from first pixel to last
        addiu   $s3, $a3, -1
        negu    $s2, $s3                # $s2 = half pixels below the middle
        jal     pixel_address
        move    $s0, $v0
fill_box_row:
        move    $a0, $s0
        addu    $a1, $s0, $s1
        lw      $t0, corner_radius
        sll     $t0, $t0, 1
        abs     $a2, $s2
        addu    $a2, $a2, $t0
        subu    $a2, $a2, $s3
        addiu   $a2, $a2, -1
        jal     fill_row
        addiu   $s0, $s0, SCREEN_PITCH
        addiu   $s2, $s2, 2
        ble     $s2, $s3, fill_box_row
        leave

# fill_disc: a disc in `ink`.
#   $a0, $a1 = the centre, $a2 = the radius
fill_disc:
        sw      $a2, corner_radius
        subu    $a0, $a0, $a2
        subu    $a1, $a1, $a2
        sll     $a2, $a2, 1
        move    $a3, $a2
        j       fill_box

# draw_piece: a disc with a dark side below it and a ring on its face.
#   $a0, $a1 = the centre, $a2 = the radius, $a3 = the colour
draw_piece:
        enter
        move    $s0, $a0
        addiu   $s1, $a1, -1
        move    $s2, $a2
        move    $s3, $a3
        mixed($s3, 0, 128)
        use_ink($v0)
        addiu   $t0, $s1, 3
        disc($s0, $t0, $s2)
        use_ink($s3)
        disc($s0, $s1, $s2)
        mixed($s3, 0, 48)
        use_ink($v0)
        mul     $s4, $s2, 11
        srl     $s4, $s4, 4
        disc($s0, $s1, $s4)
        mixed($s3, WHITE, 28)
        use_ink($v0)
        addiu   $s4, $s4, -2
        disc($s0, $s1, $s4)
        leave

# draw_crown: a crown on the face of a piece whose radius is 18 or more.
#   $a0, $a1 = the piece's centre, $a2 = its colour
draw_crown:
        enter
        move    $s0, $a0
        move    $s1, $a1
        move    $s2, $a2
        mixed($s2, 0, 184)
        andi    $t0, $s2, 0x8080        # a dark piece has little green or blue
        li      $t1, GOLD
        movz    $v0, $t1, $t0
        use_ink($v0)
        li      $s2, -10                # $s2 = a column, from the middle
draw_crown_column:
        abs     $t0, $s2
        addiu   $t0, $t0, -5
        abs     $t0, $t0                # 5 at a point, and 0 between two
        mul     $t0, $t0, 3
        srl     $t0, $t0, 1
        addiu   $s3, $t0, 7             # $s3 = the column's height
        addu    $s4, $s0, $s2
        subu    $s5, $s1, $s3
        addiu   $s5, $s5, 7
        box($s4, $s5, 1, $s3, 0)
        bne     $s3, 14, draw_crown_next
        disc($s4, $s5, 2)
draw_crown_next:
        addiu   $s2, $s2, 1
        ble     $s2, 10, draw_crown_column
        leave
