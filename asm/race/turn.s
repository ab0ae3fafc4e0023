# turn.s: a person's turn in the window, by mouse, touch or keyboard.

        .include "race.inc"
        .include "../common/graphics.inc"
        .globl  turn_buttons, persons_turn

        .eqv    UNDO_BUTTON 0
        .eqv    HINT_BUTTON 1
        .eqv    RESIGN_BUTTON 2

        .data
turn_buttons:
        button(PANEL_X, 327, 77, 40, undo_text, SMALL)
        button(PANEL_X + 85, 327, 77, 40, hint_text, SMALL)
        button(PANEL_X, 377, PANEL_WIDTH, 40, resign_text, SMALL)
        button(PANEL_X, 427, PANEL_WIDTH, 40, menu_text, SMALL)
        .word   0
on_buttons:     .word   0               # 1 while Tab has taken the keyboard off the board

undo_text:      .asciiz "Undo"
hint_text:      .asciiz "Hint"
resign_text:    .asciiz "Resign"
menu_text:      .asciiz "Menu"
piece_prompt:   .asciiz "Pick a piece"
square_prompt:  .asciiz "Pick a square"
hint_prompt:    .asciiz "Try this move"
no_undo_prompt: .asciiz "No move yet"

        .text

# persons_turn: lets a person bring a piece to a target, undo, or resign.
#   $v0 = 1, or 0 if they asked for the menu
persons_turn:
        enter
        li      $s3, NO_MOVE            # $s3 = the hint that is shown
persons_turn_drop:
        li      $s0, NO_SQUARE          # $s0 = the selected square
        la      $a0, piece_prompt
persons_turn_show:
        jal     draw_prompt
        move    $a0, $s0
        jal     select_square
        move    $a0, $s3
        li      $a1, MARK_HINT
        jal     mark_move
persons_turn_wait:
        jal     track_mouse
        jal     next_action
        beq     $v0, INPUT_MOVE, persons_turn_wait
        beq     $v0, INPUT_BUTTON, persons_turn_button
        beq     $v0, INPUT_KEY, persons_turn_escape
        move    $s1, $v0
        move    $s2, $v1
        move    $a0, $s0
        move    $a1, $s2
        jal     find_move
        bne     $v0, NO_MOVE, persons_turn_move
        beq     $s1, INPUT_RELEASE, persons_turn_wait
        beq     $s2, NO_SQUARE, persons_turn_drop
        lbu     $t0, board($s2)
        lw      $t1, turn
        bne     $t0, $t1, persons_turn_drop
        move    $s0, $s2
        la      $a0, square_prompt
        j       persons_turn_show
persons_turn_escape:
        bne     $s0, NO_SQUARE, persons_turn_drop
persons_turn_menu:
        sw      $zero, on_buttons
        li      $v0, 0
        j       persons_turn_return
persons_turn_button:
        beq     $v1, UNDO_BUTTON, persons_turn_undo
        beq     $v1, HINT_BUTTON, persons_turn_hint
        bne     $v1, RESIGN_BUTTON, persons_turn_menu
        sw      $zero, on_buttons
        jal     resign
        j       persons_turn_done
persons_turn_undo:
        jal     undo
        bnez    $v0, persons_turn_done
        la      $a0, no_undo_prompt
        j       persons_turn_show
persons_turn_hint:
        jal     show_thinking
        jal     hint_move
        move    $s3, $v0
        andi    $s0, $s3, 255
        la      $a0, hint_prompt
        j       persons_turn_show
persons_turn_move:
        move    $s0, $v0
        move    $a0, $s0
        jal     show_move
        move    $a0, $s0
        jal     play_own_move
persons_turn_done:
        li      $v0, 1
persons_turn_return:
        leave

# next_action: waits for input, and gives a key the meaning of the click that it
# stands for.
#   $v0 = INPUT_PRESS or INPUT_RELEASE with a square or NO_SQUARE in $v1,
#   INPUT_BUTTON with its index in $v1, INPUT_KEY for Escape, or else INPUT_MOVE
next_action:
        enter
        jal     next_input
        move    $s0, $v0
        beq     $s0, INPUT_KEY, next_action_key
        sw      $zero, on_buttons
        beq     $s0, INPUT_MOVE, next_action_return
        sw      $zero, cursor_shown
        beq     $s0, INPUT_BUTTON, next_action_return
        jal     square_under_mouse
        move    $v1, $v0
        move    $v0, $s0
        j       next_action_return
next_action_key:
        move    $a0, $v1
        jal     key_action
next_action_return:
        leave

# key_action: what a key does.
#   $a0 = the key
#   $v0, $v1 = as from next_action
key_action:
        enter
        li      $v0, INPUT_KEY
        li      $v1, 0
        beq     $a0, KEY_ESCAPE, key_action_return
        beq     $a0, KEY_TAB, key_action_tab
        beq     $a0, KEY_ENTER, key_action_choose
        beq     $a0, ' ', key_action_choose
        ori     $t0, $a0, 0x20          # lower case
        li      $v0, INPUT_BUTTON
        li      $v1, UNDO_BUTTON
        beq     $t0, 'u', key_action_return
        li      $v1, HINT_BUTTON
        beq     $t0, 'h', key_action_return
        jal     move_cursor
        beqz    $v0, key_action_none
        sw      $zero, on_buttons
        li      $a0, -1
        jal     highlight
        j       key_action_none
key_action_tab:
        jal     step_highlight
        li      $t0, 1
        sw      $t0, on_buttons
        sw      $zero, cursor_shown
        j       key_action_none
key_action_choose:
        li      $v0, INPUT_BUTTON
        lw      $v1, highlighted
        lw      $t0, on_buttons
        bnez    $t0, key_action_return
        li      $v0, INPUT_PRESS
        lw      $v1, cursor
        lw      $t0, cursor_shown
        bnez    $t0, key_action_return
key_action_none:
        li      $v0, INPUT_MOVE
        li      $v1, 0
key_action_return:
        leave
