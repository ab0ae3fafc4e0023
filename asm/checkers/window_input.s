# window_input.s: the mouse and the keys, while a game waits for a person.
#
# A press, the end of a drag and Enter all come down to picking a square, which
# window_entry.s acts on. Nothing depends on hovering, so a finger will do.

        .include "window.inc"
        .globl  await_action

        .eqv    NO_ACTION       -1
        .eqv    NO_BUTTON       -1

        .data
shortcuts:      .ascii  "uhmr"          # by action
is_holding:     .word   0               # 1 from a press on the piece until its release

        .text

# await_action: follows the player until there is something for the game to do.
#   $v0 = an action
await_action:
        enter
        sw      $zero, is_holding
await_action_next:
        jal     next_input
        beq     $v0, INPUT_BUTTON, await_action_button
        move    $a0, $v1
        la      $t0, on_key
        beq     $v0, INPUT_KEY, await_action_handle
        la      $t0, on_press
        beq     $v0, INPUT_PRESS, await_action_handle
        la      $t0, on_release
        beq     $v0, INPUT_RELEASE, await_action_handle
        la      $t0, on_move
await_action_handle:
        jalr    $t0
        beq     $v0, NO_ACTION, await_action_next
        leave
await_action_button:
        move    $v0, $v1
        leave

# Each of the handlers below gives an action in $v0, or NO_ACTION.

# on_move: carries the piece that is held.
on_move:
        enter
        lw      $t0, is_holding
        beqz    $t0, on_move_return
        jal     moving_square
        move    $a0, $v0
        jal     drag_piece
on_move_return:
        li      $v0, NO_ACTION
        leave

# on_press: picks the square, and takes hold of the piece if it is the one to move.
on_press:
        enter
        jal     drop_piece
        sw      $zero, cursor_shown
        jal     square_under_mouse
        move    $s0, $v0
        li      $s1, NO_ACTION
        jal     moving_square
        beq     $v0, $s0, on_press_hold # the release tells a click from a drag
        move    $a0, $s0
        jal     marks_of
        andi    $s2, $v0, MARK_TARGET
        move    $a0, $s0
        li      $a1, 1
        jal     pick
        move    $s1, $v0
        bnez    $s2, on_press_return
on_press_hold:
        jal     moving_square
        seq     $t0, $v0, $s0
        sne     $t1, $s0, NO_SQUARE
        and     $t0, $t0, $t1
        sw      $t0, is_holding
on_press_return:
        move    $v0, $s1
        leave

# on_release: puts down the piece that is held.
on_release:
        enter
        li      $v0, NO_ACTION
        lw      $t0, is_holding
        beqz    $t0, on_release_return
        sw      $zero, is_holding
        jal     drop_piece
        jal     square_under_mouse
        move    $a0, $v0
        li      $a1, 0
        jal     pick
on_release_return:
        leave

# pick: calls pick_square with its arguments.
pick:
        enter
        jal     pick_square
        move    $s0, $v0
        jal     refresh_board
        li      $v0, NO_ACTION
        beqz    $s0, pick_return
        li      $v0, ACTION_PLAYED
pick_return:
        leave

# on_key: the arrows are for the board, and Tab for the buttons.
#   $a0 = the key
on_key:
        enter
        move    $s0, $a0
        sw      $zero, is_holding
        jal     drop_piece
        beq     $s0, KEY_ENTER, on_key_enter
        beq     $s0, ' ', on_key_enter
        beq     $s0, KEY_ESCAPE, on_key_escape
        beq     $s0, KEY_TAB, on_key_tab
        move    $a0, $s0
        jal     move_cursor
        bnez    $v0, on_key_cursor
        ori     $s0, $s0, 0x20          # lower case
        li      $v0, ACTION_RULES
on_key_shortcut:
        lbu     $t0, shortcuts($v0)
        beq     $t0, $s0, on_key_return
        addiu   $v0, $v0, -1
        bne     $v0, NO_ACTION, on_key_shortcut
        j       on_key_return
on_key_tab:
        sw      $zero, cursor_shown
        move    $a0, $s0
        jal     step_highlight
        j       on_key_done
on_key_escape:
        jal     moving_square
        move    $t0, $v0
        li      $v0, ACTION_MENU
        beq     $t0, NO_SQUARE, on_key_return
        jal     begin_entry
        j       on_key_done
on_key_enter:
        lw      $t0, cursor_shown
        bnez    $t0, on_key_pick
        lw      $v0, highlighted
        bne     $v0, NO_BUTTON, on_key_return
        li      $t0, 1
        sw      $t0, cursor_shown
on_key_cursor:
        li      $a0, NO_BUTTON
        jal     highlight
on_key_done:
        jal     refresh_board
        li      $v0, NO_ACTION
        j       on_key_return
on_key_pick:
        lw      $a0, cursor
        li      $a1, 1
        jal     pick
on_key_return:
        leave
