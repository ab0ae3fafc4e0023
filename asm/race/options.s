# options.s: the colour sets, and the screen that chooses one and the level.

        .include "race.inc"
        .include "graphics.inc"
        .globl  colours, side_colour, options_screen

        .data
#               pieces of o and x    light     dark      name
colour_sets:
        .word   0xf5ead2, 0xd63b34, 0xe3c496, 0x7c5234, wood_text
        .word   0xffb03a, 0xf2f7fb, 0xb4d3e6, 0x2f6690, ocean_text
        .word   0xfaf3dd, 0xe8702a, 0xd7e0b8, 0x3f6f44, forest_text
        .word   0x3fd8f0, 0xff5fa8, 0x4a4372, 0x262143, neon_text
        .word   0xffd95a, 0x6ec3ff, 0xe6c3d8, 0x7a3b69, plum_text
        .word   0xffffff, 0x3d8bff, 0xb9bec7, 0x484e59, slate_text

option_buttons:
        button(40, 118, 176, 84, draw_set_face, 0)
        button(232, 118, 176, 84, draw_set_face, 0)
        button(424, 118, 176, 84, draw_set_face, 0)
        button(40, 214, 176, 84, draw_set_face, 0)
        button(232, 214, 176, 84, draw_set_face, 0)
        button(424, 214, 176, 84, draw_set_face, 0)
        button(40, 346, 272, 50, draw_level_face, 0)
        button(328, 346, 272, 50, draw_level_face, 0)
        button(40, 420, 120, 40, back_text, SMALL)
        .word   0
level_names:    .word   classic_text, strong_text

heading_text:   .asciiz "Options"
colours_text:   .asciiz "Colours"
level_text:     .asciiz "Computer"
classic_text:   .asciiz "Classic"
strong_text:    .asciiz "Strong"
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

# options_screen: takes choices until the player goes back.
options_screen:
        enter
        la      $a0, heading_text
        jal     start_page
        use_ink(DIM_COLOUR)
        write(draw_text, 42, 94, colours_text, SMALL)
        write(draw_text, 42, 322, level_text, SMALL)
options_screen_draw:
        la      $a0, option_buttons
        jal     set_buttons
        jal     next_choice
        bgeu    $v0, COLOUR_SETS, options_screen_level
        sw      $v0, colour_set
        j       options_screen_draw
options_screen_level:
        addiu   $v0, $v0, -COLOUR_SETS
        bgtu    $v0, STRONG, options_screen_return
        sw      $v0, level
        j       options_screen_draw
options_screen_return:
        leave

# draw_option: a round lamp, lit if the option is chosen, and its name.
#   $a0, $a1 = the lamp's centre, $a2 = the name, $a3 = 1 if chosen
draw_option:
        enter
        move    $s0, $a0
        move    $s1, $a1
        move    $s2, $a2
        move    $s3, $a3
        use_ink(PAGE_COLOUR)
        disc($s0, $s1, 9)
        beqz    $s3, draw_option_name
        use_ink(GREEN)
        disc($s0, $s1, 6)
draw_option_name:
        use_ink(TEXT_COLOUR)
        addiu   $t0, $s0, 18
        addiu   $t1, $s1, -7
        write(draw_text, $t0, $t1, ($s2), SMALL)
        leave

# draw_level_face: the face of a level's button.
draw_level_face:
        addiu   $a0, $a0, 25
        addiu   $a1, $a1, 25
        addiu   $t0, $a2, -COLOUR_SETS
        lw      $a3, level
        seq     $a3, $a3, $t0
        sll     $t0, $t0, 2
        lw      $a2, level_names($t0)
        j       draw_option

# draw_set_face: the face of a colour set's button: four squares and two pieces.
draw_set_face:
        enter
        addiu   $s0, $a0, 16
        addiu   $s1, $a1, 12
        mul     $t0, $a2, SET_BYTES
        la      $s2, colour_sets($t0)
        addiu   $a0, $a0, 25
        addiu   $a1, $a1, 66
        lw      $a3, colour_set
        seq     $a3, $a3, $a2
        lw      $a2, SET_NAME($s2)
        jal     draw_option
        addiu   $s3, $s2, 8
        move    $s4, $s2                # $s4 = the colour of the next piece
draw_set_face_pair:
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
        bne     $s4, $s3, draw_set_face_pair
        leave
