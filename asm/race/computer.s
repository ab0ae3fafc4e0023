# computer.s: the computer's move, at the level that is set.

        .include "race.inc"

        .globl  computer_move, reset_computer

        .text

# computer_move: chooses a move, and leaves the board and the match as they were.
#   Arguments: $a0 = the side to move.
#   Result:    $v0 = one of `moves`, or NO_MOVE if there is none.
computer_move:
        lw      $t0, move_count
        lw      $v0, moves
        movz    $v0, $zero, $t0
        jr      $ra

# reset_computer: forgets the last game.
reset_computer:
        jr      $ra
