# window_game.s: the turns of a game, the buttons beside the board, and the result.

        .include "window.inc"
        .globl  start_game, game_screen

        .eqv    LOOKING_TIME    250     # milliseconds in which to see a move
        .eqv    FIRST_CURSOR    43      # D3, or E6 on a turned board
        .eqv    AGAIN_BUTTON    1

        .data
game_buttons:                           # in the order of the actions
        button(PANEL_X, 314, 78, 47, undo_phrase, SMALL)
        button(PANEL_X + 84, 314, 78, 47, hint_phrase, SMALL)
        button(PANEL_X, 367, 78, 47, moves_phrase, SMALL)
        button(PANEL_X + 84, 367, 78, 47, rules_phrase, SMALL)
        button(PANEL_X, 420, PANEL_WIDTH, 47, menu_phrase, SMALL)
        .word   0
banner_buttons:
        button(76, 238, 160, 46, board_phrase, SMALL)
        button(248, 238, 160, 46, again_phrase, SMALL)
        .word   0

turn_phrases:   .word   white_turn_phrase, black_turn_phrase
# These start at a `result` of 1. Against the computer, a win is the person's or not.
result_phrases: .word   white_wins_phrase, black_wins_phrase, draw_phrase, draw_phrase
person_phrases: .word   you_win_phrase, you_lose_phrase
reason_phrases: .word   black_stuck_phrase, white_stuck_phrase, repeated_phrase, forty_phrase
taken_phrases:  .word   black_taken_phrase, white_taken_phrase

undo_phrase:    phrase("Undo", "Ritira")
hint_phrase:    phrase("Hint", "Aiuto")
moves_phrase:   phrase("Moves", "Mosse")
rules_phrase:   phrase("Rules", "Regole")
menu_phrase:    phrase("Menu", "Menu")
board_phrase:   phrase("See board", "Damiera")
again_phrase:   phrase("Play again", "Rigioca")
white_turn_phrase: phrase("White's turn", "Al Bianco")
black_turn_phrase: phrase("Black's turn", "Al Nero")
your_turn_phrase: phrase("Your turn", "Tocca a te")
thinking_phrase: phrase("Thinking...", "Penso...")
try_phrase:     phrase("Try the move edged in blue.", "Prova la mossa in azzurro.")
nothing_phrase: phrase("There is no move to undo.", "Nessuna mossa da ritirare.")
over_phrase:    phrase("Game over", "Partita finita")
white_wins_phrase: phrase("White wins!", "Vince il Bianco!")
black_wins_phrase: phrase("Black wins!", "Vince il Nero!")
you_win_phrase: phrase("You win!", "Hai vinto!")
you_lose_phrase: phrase("The computer wins", "Vince il computer")
draw_phrase:    phrase("Draw", "Patta")
black_stuck_phrase: phrase("Black has no move left.", "Il Nero non ha più mosse.")
white_stuck_phrase: phrase("White has no move left.", "Il Bianco non ha più mosse.")
black_taken_phrase: phrase("Black has no piece left.", "Il Nero non ha più pezzi.")
white_taken_phrase: phrase("White has no piece left.", "Il Bianco non ha più pezzi.")
repeated_phrase: phrase("Same position three times.", "Tre volte la stessa posizione.")
forty_phrase:   phrase("40 moves with no progress.", "40 mosse senza progressi.")

        .text

# start_game: sets up the pieces, with a lone person's at the bottom.
start_game:
        lw      $t0, level
        sne     $t0, $t0, TWO_PLAYERS
        lw      $t1, person_side
        and     $t0, $t0, $t1
        sw      $t0, board_turned
        mul     $t0, $t0, 63
        xori    $t0, $t0, FIRST_CURSOR
        sw      $t0, cursor
        j       new_game

# game_screen: plays on, until the player asks for the menu.
game_screen:
        enter
game_screen_draw:
        jal     draw_game
game_screen_turn:
        jal     draw_turn
        lw      $t0, result
        bne     $t0, UNFINISHED, game_screen_wait
        jal     computer_to_move
        beqz    $v0, game_screen_wait
        jal     computers_turn
game_screen_played:
        lw      $t0, result
        beq     $t0, UNFINISHED, game_screen_turn
        jal     draw_turn
        jal     announce_result
        bne     $v0, AGAIN_BUTTON, game_screen_draw
        jal     start_game
        j       game_screen_draw
game_screen_wait:
        jal     await_action
        beq     $v0, ACTION_PLAYED, game_screen_played
        beq     $v0, ACTION_UNDO, game_screen_undo
        beq     $v0, ACTION_HINT, game_screen_hint
        beq     $v0, ACTION_MOVES, game_screen_moves
        beq     $v0, ACTION_RULES, game_screen_rules
        leave
game_screen_undo:
        jal     take_back
        bnez    $v0, game_screen_turn
        tell(nothing_phrase, ORANGE)
        j       game_screen_wait
game_screen_hint:
        jal     show_hint
        j       game_screen_wait
game_screen_moves:
        jal     moves_screen
        j       game_screen_draw
game_screen_rules:
        lw      $a0, rules
        jal     help_screen
        j       game_screen_draw

# draw_game: what stays the same from turn to turn.
draw_game:
        enter
        jal     clear_screen
        jal     show_position
        la      $a0, shown
        jal     draw_board
        la      $a0, game_buttons
        jal     set_buttons
        leave

# draw_turn: the position, whose turn it is, and what a person should do.
draw_turn:
        enter
        jal     show_position
        jal     draw_cards
        lw      $t0, result
        bne     $t0, UNFINISHED, draw_turn_over
        jal     computer_to_move
        bnez    $v0, draw_turn_computer
        la      $a0, your_turn_phrase
        lw      $t0, level
        bne     $t0, TWO_PLAYERS, draw_turn_person
        lw      $t0, turn
        sll     $t0, $t0, 2
        lw      $a0, turn_phrases($t0)
draw_turn_person:
        jal     draw_headline
        jal     begin_entry
        j       draw_turn_board
draw_turn_computer:
        la      $a0, thinking_phrase
        jal     draw_headline
        j       draw_turn_board
draw_turn_over:
        la      $a0, over_phrase
        jal     draw_headline
        jal     describe_result
        tell(($v1), TEXT_COLOUR)
draw_turn_board:
        jal     refresh_board
        leave

# computers_turn: finds its move, shows it and plays it.
computers_turn:
        enter
        li      $a0, LOOKING_TIME
        jal     pause
        jal     computer_move
        move    $s0, $v0
        li      $a0, MARK_LAST
        jal     clear_marks
        move    $a0, $s0
        jal     move_path
        move    $a0, $v0
        li      $a1, MARK_TAKEN
        jal     animate_path
        move    $a0, $s0
        jal     play_move
        leave

# take_back: gives up a chain that is half entered, or else undoes a turn.
#   $v0 = 1, or 0 if there is neither
take_back:
        enter
        jal     moving_square
        beq     $v0, NO_SQUARE, take_back_turn
        lbu     $t0, board($v0)
        li      $v0, 1
        beq     $t0, EMPTY, take_back_return    # the piece has left its square
take_back_turn:
        jal     undo_turn
take_back_return:
        leave

# show_hint: marks a good move, while there is one.
show_hint:
        enter
        lw      $t0, result
        bne     $t0, UNFINISHED, show_hint_return
        jal     begin_entry
        tell(thinking_phrase, DIM_COLOUR)
        jal     refresh_board
        jal     show_frame
        jal     hint_move
        move    $a0, $v0
        jal     move_path
        move    $a0, $v0
        li      $a1, MARK_HINT
        jal     mark_path
        tell(try_phrase, BLUE)
        jal     refresh_board
show_hint_return:
        leave

# describe_result: the words for a game that is over.
#   $v0 = the phrase that says who won, $v1 = the one that says why
describe_result:
        enter
        lw      $s0, result
        addiu   $s0, $s0, -WHITE_WINS   # the side that won, if it is 0 or 1
        sll     $s1, $s0, 2
        lw      $s2, result_phrases($s1)
        lw      $s3, reason_phrases($s1)
        bgt     $s0, SIDE_X, describe_result_return
        move    $a0, $s0
        jal     count_taken
        bne     $v0, STARTING_PIECES, describe_result_winner
        lw      $s3, taken_phrases($s1)
describe_result_winner:
        lw      $t0, level
        beq     $t0, TWO_PLAYERS, describe_result_return
        lw      $t0, person_side
        xor     $t0, $t0, $s0
        sll     $t0, $t0, 2
        lw      $s2, person_phrases($t0)
describe_result_return:
        move    $v0, $s2
        move    $v1, $s3
        leave

# announce_result: shows the banner, after a moment in which to see the last move.
#   $v0 = as from next_choice
announce_result:
        enter
        li      $a0, 2 * LOOKING_TIME
        jal     pause
        use_ink(PAGE_COLOUR)            # the panel's buttons are not live now
        box(PANEL_X, 314, PANEL_WIDTH, 160, 0)
        jal     draw_banner
        jal     describe_result
        move    $s0, $v1
        move    $a0, $v0
        jal     translate
        write(draw_centred, BANNER_MIDDLE, 176, ($v0), MEDIUM)
        move    $a0, $s0
        jal     translate
        use_ink(TEXT_COLOUR)
        write(draw_centred, BANNER_MIDDLE, 210, ($v0), SMALL)
        la      $a0, banner_buttons
        jal     set_buttons
        jal     next_choice
        leave
