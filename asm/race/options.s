# options.s: the screen that chooses the colour set and the level.

        .include "race.inc"
        .include "../common/graphics.inc"
        .globl  options_screen

        .data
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

        .text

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
