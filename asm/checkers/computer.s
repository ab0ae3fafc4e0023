# computer.s: the computer's move.

        .include "engine.inc"

        .globl  computer_move, hint_move

        .text

# computer_move, hint_move: choose one of the legal moves, by the seed.
#   Result: $v0 = move.
computer_move:
hint_move:
        lw      $t0, seed
        lw      $t1, moves_played
        addu    $t0, $t0, $t1
        lw      $t1, move_count
        remu    $v0, $t0, $t1
        jr      $ra
