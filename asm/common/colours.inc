# colours.inc: the colour sets of the pieces and board, and their buttons.

        .globl  colour_set, colours, side_colour, draw_set_face, draw_named_set

        .data
colour_set:     .word   0               # the chosen one
#               pieces of o and x    light     dark      name
colour_sets:
        .word   0xf5ead2, 0xd63b34, 0xe3c496, 0x7c5234, wood_text
        .word   0xffb03a, 0xf2f7fb, 0xb4d3e6, 0x2f6690, ocean_text
        .word   0xfaf3dd, 0xe8702a, 0xd7e0b8, 0x3f6f44, forest_text
        .word   0x3fd8f0, 0xff5fa8, 0x4a4372, 0x262143, neon_text
        .word   0xffd95a, 0x6ec3ff, 0xe6c3d8, 0x7a3b69, plum_text
        .word   0xffffff, 0x3d8bff, 0xb9bec7, 0x484e59, slate_text
        .word   0xf8f0dc, 0x33353f, 0xecd5ab, 0x8f6240, 0       # BLACK_AND_WHITE

wood_text:      .asciiz "Wood"
ocean_text:     .asciiz "Ocean"
forest_text:    .asciiz "Forest"
neon_text:      .asciiz "Neon"
plum_text:      .asciiz "Plum"
slate_text:     .asciiz "Slate"

        .text

# colours: $v0 = the address of the chosen colour set.
colours:
        lw      $t0, colour_set
        mul     $t0, $t0, SET_BYTES
        la      $v0, colour_sets($t0)
        jr      $ra

# side_colour: the colour of a side's pieces.
#   $a0 = the side
#   $v0 = the colour
side_colour:
        enter
        sll     $s0, $a0, 2
        jal     colours
        addu    $t0, $v0, $s0
        lw      $v0, SET_PIECES($t0)
        leave

# draw_set_face: the face of a colour set's button, which is 176 by 84. The sets'
# buttons must be the first of their list.
#   $a0, $a1 = left and top, $a2 = the set
draw_set_face:
        mul     $t0, $a2, SET_BYTES
        lw      $a3, colour_sets+SET_NAME($t0)
        j       draw_named_set

# draw_named_set: as above, with $a3 = the name.
draw_named_set:
        enter
        addiu   $s0, $a0, 16
        addiu   $s1, $a1, 12
        mul     $t0, $a2, SET_BYTES
        la      $s2, colour_sets($t0)
        addiu   $a0, $a0, 25
        addiu   $a1, $a1, 66
        lw      $t0, colour_set
        seq     $t0, $t0, $a2
        move    $a2, $a3
        move    $a3, $t0
        jal     draw_option
        addiu   $s3, $s2, 8
        move    $s4, $s2                # $s4 = the colour of the next piece
draw_named_set_pair:
        lw      $t0, SET_LIGHT($s2)
        use_ink($t0)
        box($s0, $s1, 72, 36, 0)
        lw      $t0, SET_DARK($s2)
        use_ink($t0)
        box($s0, $s1, 36, 36, 0)
        addiu   $t0, $s0, 18
        addiu   $t1, $s1, 18
        lw      $t2, SET_PIECES($s4)
        piece($t0, $t1, 14, $t2)
        addiu   $s0, $s0, 72
        addiu   $s4, $s4, 4
        bne     $s4, $s3, draw_named_set_pair
        leave
