# window.inc: what the files of the window share.
#
#   window_menu.s    the first screen, and graphics_main
#   window_game.s    the turns of a game, its buttons and its end
#   window_input.s   the mouse and the keys, during a game
#   window_entry.s   a person's move, a square at a time
#   window_refusal.s why a square cannot be picked
#   window_panel.s   the players and the message, beside the board
#   window_moves.s   the list of moves
#   window_help.s    the rules and the controls

        .include "../common/frames.inc"
        .include "../common/graphics.inc"
        .include "checkers.inc"
        .include "language.inc"

        .eqv    STARTING_PIECES 12

# What await_action returns. The first five are the panel's buttons, in order.
        .eqv    ACTION_UNDO     0
        .eqv    ACTION_HINT     1
        .eqv    ACTION_MOVES    2
        .eqv    ACTION_RULES    3
        .eqv    ACTION_MENU     4
        .eqv    ACTION_PLAYED   5

# As `write`, for a phrase in the player's language. %x and %y are not $t9.
        .macro  write_phrase(%draw, %x, %y, %phrase, %size)
        load_text($t9, %phrase)
        write(%draw, %x, %y, ($t9), %size)
        .end_macro

# Writes a phrase in the panel, below the headline.
        .macro  tell(%phrase, %colour)
        la      $a0, %phrase
        li      $a1, %colour
        jal     draw_message
        .end_macro
