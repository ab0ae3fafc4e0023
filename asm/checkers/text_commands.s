# text_commands.s: what may be typed at the prompt instead of a move.

        .include "text.inc"

        .globl  run_command

        .data
# Each command's words, and its function. The table ends with 0.
commands:       .word   moves_words, print_moves
                .word   hint_words, print_hint
                .word   undo_words, take_back
                .word   history_words, print_history
                .word   board_words, show_board
                .word   rules_words, print_rules
                .word   help_words, print_help
                .word   0

moves_label:    phrase("Moves:", "Mosse:")
hint_label:     phrase("Hint: ", "Consiglio: ")
count_label:    phrase("Positions: ", "Posizioni: ")
bad_depth:      phrase("After perft, type a number from 0 to 10.\n", "Dopo perft scrivi un numero da 0 a 10.\n")
nothing_to_undo: phrase("There is no move to take back.\n", "Non ci sono mosse da ritirare.\n")
nothing_played: phrase("No move has been played.\n", "Nessuna mossa è stata giocata.\n")

moves_words:    .asciiz "moves mosse"
hint_words:     .asciiz "hint consiglio"
undo_words:     .asciiz "undo annulla"
history_words:  .asciiz "history list partita"
board_words:    .asciiz "board damiera"
rules_words:    .asciiz "rules regole"
help_words:     .asciiz "help ? aiuto"
quit_words:     .asciiz "quit exit q esci"
perft_word:     .asciiz "perft"
full_stop:      .asciiz "."
newline:        .asciiz "\n"

        .text

# run_command: carries out `line`, if it is a command.
#   Result: $v0 = NO_COMMAND, COMMAND_DONE or COMMAND_QUIT.
run_command:
        enter
        la      $s0, commands           # $s0 = row
run_command_row:
        la      $a0, line
        lw      $a1, 0($s0)
        beqz    $a1, run_command_other
        addiu   $s0, $s0, 8
        jal     find_word
        bltz    $v0, run_command_row
        lw      $t0, -4($s0)
        jalr    $t0
        li      $v0, COMMAND_DONE
        leave
run_command_other:
        la      $a1, quit_words
        jal     find_word
        bgez    $v0, run_command_quit
        jal     run_perft
        leave
run_command_quit:
        li      $v0, COMMAND_QUIT
        leave

# run_perft: counts positions, if `line` starts with "perft".
#   Result: $v0 = NO_COMMAND or COMMAND_DONE.
run_perft:
        enter
        li      $v0, NO_COMMAND
        li      $t0, 0                  # $t0 = place in the line
run_perft_letter:
        lbu     $t1, perft_word($t0)
        lbu     $t2, line($t0)
        beqz    $t1, run_perft_space
        addiu   $t0, $t0, 1
        ori     $t2, $t2, 0x20          # lower case
        beq     $t1, $t2, run_perft_letter
        leave
run_perft_space:
        la      $a0, line($t0)
        lbu     $t2, 0($a0)
        addiu   $t0, $t0, 1
        beq     $t2, ' ', run_perft_space
        jal     parse_number
        bgtu    $v0, MAX_PERFT, run_perft_refuse
        move    $a0, $v0
        jal     perft
        move    $s0, $v0
        say(count_label)
        move    $a0, $s0
        la      $a1, newline
        jal     print_number
        j       run_perft_done
run_perft_refuse:
        say(bad_depth)
run_perft_done:
        li      $v0, COMMAND_DONE
        leave

# The functions of the commands. None has arguments or a result.
print_moves:
        enter
        say(moves_label)
        li      $s0, 0                  # $s0 = move
print_moves_next:
        print_character(' ')
        move    $a0, $s0
        jal     print_move
        addiu   $s0, $s0, 1
        lw      $t0, move_count
        bne     $s0, $t0, print_moves_next
        print_character('\n')
        leave

print_hint:
        enter
        jal     hint_move
        move    $s0, $v0
        say(hint_label)
        move    $a0, $s0
        jal     print_move
        print_character('\n')
        leave

take_back:
        enter
        jal     undo_turn
        beqz    $v0, take_back_refuse
        jal     show_board
        leave
take_back_refuse:
        say(nothing_to_undo)
        leave

# A line has a number, White's move and Black's.
print_history:
        enter
        li      $s0, 0                  # $s0 = moves printed
        lw      $s1, moves_played
        bnez    $s1, print_history_line
        say(nothing_played)
        leave
print_history_line:
        srl     $a0, $s0, 1
        addiu   $a0, $a0, 1
        la      $a1, full_stop
        jal     print_number
print_history_move:
        print_character(' ')
        move    $a0, $s0
        jal     played_path
        move    $a0, $v0
        jal     print_path
        addiu   $s0, $s0, 1
        andi    $t0, $s0, 1
        sne     $t1, $s0, $s1
        and     $t0, $t0, $t1
        bnez    $t0, print_history_move
        print_character('\n')
        bne     $s0, $s1, print_history_line
        leave
