# setup.s: the screens of New Game: who plays, and their names.

        .include "race.inc"
        .include "../common/graphics.inc"
        .globl  new_game_screen

        .data
mode_buttons:                           # in the order of the values of `mode`
        button(100, 160, 440, 64, two_players_text, MEDIUM)
        button(100, 244, 440, 64, computer_text, MEDIUM)
        button(40, 420, 120, 40, back_text, SMALL)
        .word   0
name_buttons:
        button(480, 420, 120, 40, ok_text, SMALL)
        button(40, 420, 120, 40, back_text, SMALL)
        .word   0
prompts:        .word   first_prompt, second_prompt, only_prompt

typed:          .space  MAX_NAME + 1
heading_text:   .asciiz "New Game"
two_players_text: .asciiz "Player vs Player"
computer_text:  .asciiz "Player vs Computer"
first_prompt:   .asciiz "First player's name"
second_prompt:  .asciiz "Second player's name"
only_prompt:    .asciiz "Your name"
hint_text:      .asciiz "Type it, then press Enter"
ok_text:        .asciiz "OK"

        .text

# new_game_screen: asks for the mode and names, and plays. Back undoes one step.
new_game_screen:
        enter
new_game_screen_mode:
        la      $a0, heading_text
        jal     start_page
        la      $a0, mode_buttons
        jal     set_buttons
        jal     next_choice
        bgtu    $v0, AGAINST_COMPUTER, new_game_screen_return
        move    $s0, $v0
        move    $a0, $s0
        jal     new_match
new_game_screen_first:
        li      $a0, SIDE_O
        jal     name_screen
        beqz    $v0, new_game_screen_mode
        beq     $s0, AGAINST_COMPUTER, new_game_screen_play
        li      $a0, SIDE_X
        jal     name_screen
        beqz    $v0, new_game_screen_first
new_game_screen_play:
        jal     match_screen
new_game_screen_return:
        leave

# name_screen: asks for a side's name. If none is typed, it keeps the one it has.
#   $a0 = the side
#   $v0 = 1, or 0 if the player went back
name_screen:
        enter
        move    $s0, $a0
        jal     draw_name_page
        li      $s1, 0                  # $s1 = the characters typed
name_screen_draw:
        sb      $zero, typed($s1)
        move    $a0, $s0
        jal     draw_name_field
name_screen_wait:
        jal     next_input
        beq     $v0, INPUT_BUTTON, name_screen_button
        bne     $v0, INPUT_KEY, name_screen_wait
        beq     $v1, KEY_ENTER, name_screen_accept
        beq     $v1, KEY_ESCAPE, name_screen_back
        beq     $v1, KEY_BACKSPACE, name_screen_erase
        blt     $v1, ' ', name_screen_wait
        bgt     $v1, '~', name_screen_wait
        beq     $s1, MAX_NAME, name_screen_wait
        sb      $v1, typed($s1)
        addiu   $s1, $s1, 1
        j       name_screen_draw
name_screen_erase:
        beqz    $s1, name_screen_wait
        addiu   $s1, $s1, -1
        j       name_screen_draw
name_screen_button:
        beqz    $v1, name_screen_accept
name_screen_back:
        li      $v0, 0
        j       name_screen_return
name_screen_accept:
        beqz    $s1, name_screen_named
        move    $a0, $s0
        la      $a1, typed
        jal     set_name
name_screen_named:
        li      $v0, 1
name_screen_return:
        leave

# draw_name_page: all of the name screen but the field.
#   $a0 = the side
draw_name_page:
        enter
        sll     $s0, $a0, 2
        jal     side_colour
        move    $s1, $v0
        la      $a0, heading_text
        jal     start_page
        piece(MIDDLE, 140, 28, $s1)
        lw      $t0, mode
        sll     $t0, $t0, 3
        addu    $t0, $t0, $s0
        lw      $t0, prompts($t0)
        use_ink(TEXT_COLOUR)
        write(draw_centred, MIDDLE, 194, ($t0), MEDIUM)
        use_ink(DIM_COLOUR)
        write(draw_centred, MIDDLE, 318, hint_text, SMALL)
        use_ink(HOVER_COLOUR)
        box(180, 240, 280, 56, 12)
        la      $a0, name_buttons
        jal     set_buttons
        leave

# draw_name_field: what has been typed and the caret, or else the present name.
#   $a0 = the side
draw_name_field:
        enter
        jal     name_of
        move    $s0, $v0
        use_ink(SHADOW_COLOUR)
        box(182, 242, 276, 52, 10)
        lbu     $t0, typed
        bnez    $t0, draw_name_field_typed
        use_ink(0x566178)
        write(draw_text, 210, 257, ($s0), MEDIUM)
draw_name_field_typed:
        use_ink(TEXT_COLOUR)
        write(draw_text, 204, 257, typed, MEDIUM)
        use_ink(GOLD)
        box($v0, 253, 3, 30, 0)
        leave
