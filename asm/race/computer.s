# computer.s: the computer's move, at the level that is set. The computer is
# always SIDE_X, so forward is towards higher squares, and its goal starts at 48.

        .include "race.inc"

        .globl  computer_move, reset_computer
        .globl  computer_memory, rearranging, least_distance, idle_turns

        .data
# All that the levels remember from turn to turn, in MEMORY_SIZE bytes.
computer_memory:
rearranging:    .word   0               # 1 once Classic's rule 4 has taken over
least_distance: .word   0               # the least that Strong has had in this game
idle_turns:     .word   0               # since that last fell

        .text

# computer_move: chooses a move for SIDE_X, whose turn it must be, and leaves the
# board and the match as they were.
#   Result: $v0 = one of `moves`, or NO_MOVE if there is none.
computer_move:
        lw      $t0, move_count
        bnez    $t0, computer_move_level
        li      $v0, NO_MOVE
        jr      $ra
computer_move_level:
        lw      $t0, level
        beq     $t0, STRONG, strong_move
        j       classic_move

# reset_computer: forgets the last game.
#   No arguments and no result.
reset_computer:
        enter
        jal     reset_classic
        jal     reset_strong
        leave
