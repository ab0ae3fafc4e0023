# text.s: text mode: the menus and the match, on the console.

        .include "race.inc"

        .globl  text_main

        .data
menu_actions:   .word   text_new_game, text_options, text_help, text_credits
goal_texts:     .word   o_goal_text, x_goal_text
# What may be typed in place of a move, and leaves a person to move.
commands:       .word   undo_word, text_undo,  hint_word, text_hint
                .word   goal_word, text_goal,  help_word, text_match_help,  0
level_names:    .word   classic_text, strong_text

intro_text:     .asciiz "R A C E\nThe first to cross the board wins.\n"
menu_text:      .asciiz "\n1. New Game\n2. Options\n3. Help\n4. Credits\n5. Exit\n"
modes_text:     .asciiz "\n1. Player against player\n2. Player against computer\n"
options_text:   .asciiz "\nColour sets apply only in the window. The computer's level is "
classic_text:   .asciiz "Classic"
strong_text:    .asciiz "Strong"
levels_text:    .asciiz ".\n1. Classic\n2. Strong\n"
choice_prompt:  .asciiz "Choice: "
bad_choice:     .asciiz "Type a number from 1 to "
help_text:      .ascii  "\nFill your opponent's eight starting squares first, and you win.\n"
                .ascii  "A piece steps to an empty diagonal neighbour, in any direction.\n"
                .ascii  "Or it jumps forward over one piece of either side, up to three times.\n"
                .ascii  "Nothing is captured. A player with no move passes. The loser starts next.\n"
                .asciiz "Type a move as its squares, such as A2B3 or B1D3F5, or type resign or menu.\n"
credits_text:   .ascii  "\nRace is by the damips project, in MIPS assembly.\n"
                .ascii  "The game comes from a Romanian secondary-school graduation project,\n"
                .asciiz "a DOS program with graphics and a mouse.\n"
o_name_prompt:  .asciiz "Name of player o: "
x_name_prompt:  .asciiz "Name of player x: "
move_prompt:    .asciiz " to move: "
plays_text:     .asciiz " plays "
passes_text:    .asciiz " passes\n"
wins_text:      .asciiz " wins!\nScore: "
space_text:     .asciiz " "
dash_text:      .asciiz " - "
newline_text:   .asciiz "\n"
resign_word:    .asciiz "resign"
menu_word:      .asciiz "menu"
undo_word:      .asciiz "undo"
hint_word:      .asciiz "hint"
help_word:      .asciiz "help"
goal_word:      .asciiz "goal"
no_undo_text:   .asciiz "There is no move to undo\n"
hint_text:      .asciiz "Hint: "
o_goal_text:    .asciiz " is o, and wins by filling A8 C8 E8 G8 B7 D7 F7 H7\n"
x_goal_text:    .asciiz " is x, and wins by filling A2 C2 E2 G2 B1 D1 F1 H1\n"
words_text:     .asciiz "You can also type undo, hint or goal.\n"
invalid_text:   .asciiz "Invalid move: "
why_too_long:   .asciiz "the line is over 80 characters\n"

        .text

# text_main: shows the intro, and then the menu until Exit is chosen.
#   No arguments and no result.
text_main:
        enter
        la      $a0, intro_text
        jal     print_text
text_main_menu:
        la      $a0, menu_text
        li      $a1, 5
        jal     choose
        beq     $v0, 4, text_main_return
        sll     $t0, $v0, 2
        lw      $t0, menu_actions($t0)
        jalr    $t0
        j       text_main_menu
text_main_return:
        leave

# choose: shows a menu, and asks until one of its numbers is typed.
#   Arguments: $a0 = its text, $a1 = how many items it has, 9 at most.
#   Result:    $v0 = the item, from 0.
choose:
        enter
        move    $s0, $a1                # $s0 = number of items
        jal     print_text
choose_ask:
        la      $a0, choice_prompt
        jal     print_text
        jal     read_line
        lbu     $t0, line+1
        or      $t0, $t0, $v0           # 0 if the line has no more to it
        lbu     $v0, line
        subu    $v0, $v0, '1'
        bnez    $t0, choose_again
        bltu    $v0, $s0, choose_return
choose_again:
        la      $a0, bad_choice
        jal     print_text
        move    $a0, $s0
        la      $a1, newline_text
        jal     print_number
        j       choose_ask
choose_return:
        leave

# The items of the menu. None has arguments or a result.
text_new_game:
        enter
        la      $a0, modes_text
        li      $a1, 2
        jal     choose
        move    $a0, $v0
        jal     new_match
        li      $a0, SIDE_O
        la      $a1, o_name_prompt
        jal     ask_name
        lw      $t0, mode
        beq     $t0, AGAINST_COMPUTER, text_new_game_play
        li      $a0, SIDE_X
        la      $a1, x_name_prompt
        jal     ask_name
text_new_game_play:
        jal     play_match
        leave

text_options:
        enter
        la      $a0, options_text
        jal     print_text
        lw      $t0, level
        sll     $t0, $t0, 2
        lw      $a0, level_names($t0)
        jal     print_text
        la      $a0, levels_text
        li      $a1, 2
        jal     choose
        sw      $v0, level
        leave

text_help:
        la      $a0, help_text
        j       print_text

text_credits:
        la      $a0, credits_text
        j       print_text

# ask_name: asks for the name of a side.
#   Arguments: $a0 = side, $a1 = prompt. No result.
ask_name:
        enter
        move    $s0, $a0
        move    $a0, $a1
        jal     print_text
        jal     read_line
        move    $a0, $s0
        la      $a1, line
        jal     set_name
        leave

# play_match: plays game after game, until someone asks for the menu.
#   No arguments and no result.
play_match:
        enter
play_match_game:
        jal     start_history
        la      $a0, board
        jal     print_board
play_match_turn:
        jal     take_turn
        beqz    $v0, play_match_return
        lw      $t0, winner
        beq     $t0, NO_WINNER, play_match_turn
        jal     print_result
        jal     new_game
        j       play_match_game
play_match_return:
        leave

# take_turn: lets the side to move pass, move or resign.
#   Result: $v0 = 1 to play on, or 0 for the menu.
take_turn:
        enter
        lw      $t0, move_count
        beqz    $t0, take_turn_pass
        jal     computer_to_move
        bnez    $v0, take_turn_computer
        jal     ask_move
        j       take_turn_return
take_turn_pass:
        lw      $a0, turn
        la      $a1, passes_text
        jal     print_name
        jal     pass_turn
        j       take_turn_taken
take_turn_computer:
        jal     computer_move
        move    $s0, $v0                # $s0 = move
        lw      $a0, turn
        la      $a1, plays_text
        jal     print_name
        move    $a0, $s0
        jal     print_move
        move    $a0, $s0
        jal     play_move
        la      $a0, board
        jal     print_board
take_turn_taken:
        li      $v0, 1
take_turn_return:
        leave

# ask_move: asks a person until a move or a command is typed, and carries it out.
#   Result: $v0 = 1 to play on, or 0 for the menu.
ask_move:
        enter
ask_move_prompt:
        lw      $a0, turn
        la      $a1, move_prompt
        jal     print_name
        jal     read_line
        la      $s0, why_too_long       # $s0 = reason
        bnez    $v0, ask_move_refuse
        la      $a0, menu_word
        jal     line_is
        xori    $v0, $v0, 1
        beqz    $v0, ask_move_return
        la      $a0, resign_word
        jal     line_is
        bnez    $v0, ask_move_resign
        jal     run_command
        bnez    $v0, ask_move_prompt
        jal     typed_move
        move    $s0, $v0
        bnez    $s0, ask_move_refuse
        move    $a0, $v1
        jal     play_own_move
        la      $a0, board
        jal     print_board
        j       ask_move_done
ask_move_refuse:
        la      $a0, invalid_text
        jal     print_text
        move    $a0, $s0
        jal     print_text
        j       ask_move_prompt
ask_move_resign:
        jal     resign
ask_move_done:
        li      $v0, 1
ask_move_return:
        leave

# run_command: carries out `line`, if it is one of `commands`.
#   Result: $v0 = 1 if it is, or else 0.
run_command:
        enter
        la      $s0, commands
run_command_next:
        lw      $v0, 0($s0)
        beqz    $v0, run_command_return
        addiu   $s0, $s0, 8
        move    $a0, $v0
        jal     line_is
        beqz    $v0, run_command_next
        lw      $t0, -4($s0)
        jalr    $t0
        li      $v0, 1
run_command_return:
        leave

# The commands. None has arguments or a result.
text_undo:
        enter
        jal     undo
        beqz    $v0, text_undo_none
        la      $a0, board
        jal     print_board
        j       text_undo_return
text_undo_none:
        la      $a0, no_undo_text
        jal     print_text
text_undo_return:
        leave

text_hint:
        enter
        la      $a0, hint_text
        jal     print_text
        jal     hint_move
        move    $a0, $v0
        jal     print_move
        leave

text_goal:
        lw      $a0, turn
        sll     $t0, $a0, 2
        lw      $a1, goal_texts($t0)
        j       print_name

text_match_help:
        enter
        jal     text_help
        la      $a0, words_text
        jal     print_text
        jal     text_goal
        leave

# print_result: prints the winner and the score.
#   No arguments and no result.
print_result:
        enter
        lw      $a0, winner
        la      $a1, wins_text
        jal     print_name
        li      $a0, SIDE_O
        la      $a1, space_text
        jal     print_name
        lw      $a0, scores
        la      $a1, dash_text
        jal     print_number
        li      $a0, SIDE_X
        la      $a1, space_text
        jal     print_name
        lw      $a0, scores+4
        la      $a1, newline_text
        jal     print_number
        leave

# print_name: prints a side's name, and a string after it.
#   Arguments: $a0 = side, $a1 = string. No result.
print_name:
        enter
        move    $s0, $a1
        jal     name_of
        move    $a0, $v0
        jal     print_text
        move    $a0, $s0
        jal     print_text
        leave

# print_move: prints a move, such as C8E6, and a newline.
#   Arguments: $a0 = move. No result.
print_move:
        enter
        jal     path_of
        move    $a0, $v0
        jal     print_path
        la      $a0, newline_text
        jal     print_text
        leave
