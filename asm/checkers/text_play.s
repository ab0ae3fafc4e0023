# text_play.s: text mode's game: turns, prompts and the result.

        .include "text.inc"

        .globl  play_in_text, show_board, print_move

        .data
prompts:        .word   white_prompt, black_prompt
white_prompt:   phrase("White to move: ", "Mossa bianco: ")
black_prompt:   phrase("Black to move: ", "Mossa nero: ")
welcome:        phrase(". Type help for the commands.\n", ". Scrivi aiuto per i comandi.\n")
computer_plays: phrase("Computer plays ", "Il computer gioca ")
capture_note:   phrase("You must capture with ", "Devi prendere con ")
or_word:        phrase(" or ", " o ")
invalid_move:   phrase("Invalid move: ", "Mossa non valida: ")
why_too_long:   phrase("the line is over 80 characters", "la riga supera gli 80 caratteri")

endings:        .word   white_wins, black_wins, repetition, forty_moves         # by `result`, from 1
white_wins:     phrase("Black cannot move.\nWhite wins\n", "Il Nero non ha mosse.\nVince il Bianco\n")
black_wins:     phrase("White cannot move.\nBlack wins\n", "Il Bianco non ha mosse.\nVince il Nero\n")
repetition:     phrase("This position has occurred three times.\nDraw\n", "Questa posizione si è presentata tre volte.\nPatta\n")
forty_moves:    phrase("Each side has made 40 moves with no capture and no man moved.\nDraw\n", "40 mosse per parte senza prese e senza mosse di pedina.\nPatta\n")

        .text

# play_in_text: plays a game, until it ends or the player quits.
#   No arguments and no result.
play_in_text:
        enter
        jal     new_game
        jal     print_rules_name
        say(welcome)
        jal     show_board
play_in_text_turn:
        lw      $t0, result
        bnez    $t0, play_in_text_over
        jal     computer_to_move
        beqz    $v0, play_in_text_person
        jal     take_computer_turn
        j       play_in_text_turn
play_in_text_person:
        jal     take_line
        bnez    $v0, play_in_text_turn
        leave
play_in_text_over:
        sll     $t0, $t0, 2
        lw      $a0, endings-4($t0)
        jal     print_phrase
        leave

# take_computer_turn: chooses a move, announces it and plays it.
#   No arguments and no result.
take_computer_turn:
        enter
        jal     computer_move
        move    $s0, $v0
        say(computer_plays)
        move    $a0, $s0
        jal     print_move
        print_character('\n')
        move    $a0, $s0
        jal     play_move
        jal     show_board
        leave

# take_line: asks for a line, and carries out its move or command.
#   Result: $v0 = 1 to play on, or 0 to quit.
take_line:
        enter
        jal     print_capturers
        lw      $t0, turn
        sll     $t0, $t0, 2
        lw      $a0, prompts($t0)
        jal     ask
        la      $s0, why_too_long       # $s0 = reason
        bnez    $v0, take_line_refuse
        jal     run_command
        beq     $v0, COMMAND_QUIT, take_line_quit
        beq     $v0, COMMAND_DONE, take_line_done
        jal     typed_move
        move    $s0, $v0
        bnez    $s0, take_line_refuse
        move    $a0, $v1
        jal     play_move
        jal     show_board
        j       take_line_done
take_line_refuse:
        say(invalid_move)
        move    $a0, $s0
        jal     print_phrase
        print_character('\n')
take_line_done:
        li      $v0, 1
        leave
take_line_quit:
        li      $v0, 0
        leave

# print_capturers: names the pieces that must capture, if there are any.
#   No arguments and no result.
print_capturers:
        enter
        li      $s0, 0                  # $s0 = square
        la      $s1, capture_note       # $s1 = the phrase before the next name
print_capturers_square:
        move    $a0, $s0
        jal     must_capture
        beqz    $v0, print_capturers_next
        move    $a0, $s1
        jal     print_phrase
        move    $a0, $s0
        jal     print_square
        la      $s1, or_word
print_capturers_next:
        addiu   $s0, $s0, 1
        bne     $s0, 64, print_capturers_square
        la      $t0, capture_note
        beq     $s1, $t0, print_capturers_return
        print_character('.')
        print_character('\n')
print_capturers_return:
        leave

# show_board: draws the position.
#   No arguments and no result.
show_board:
        la      $a0, board
        j       print_board

# print_move: prints a legal move, such as C6D5.
#   Arguments: $a0 = move. No result.
print_move:
        enter
        jal     move_path
        move    $a0, $v0
        jal     print_path
        leave
