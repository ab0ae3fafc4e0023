# history.s: undo. The game is copied before each move that a person makes, so
# going back also takes back the computer's answer, and any pass.

        .include "race.inc"

        .globl  start_history, play_own_move, undo

        .eqv    MAX_UNDO        1024    # a power of two; older copies are overwritten
        .eqv    COPY_SIZE       128     # room for all the parts

        .data
# What a copy holds: the address and size of each part.
parts:          .word   board, 64,  turn, 4,  last_move, 4
                .word   computer_memory, MEMORY_SIZE,  hint_memory, HINT_MEMORY_SIZE,  0
newest:         .word   0               # the index of the latest copy
copy_count:     .word   0
copies:         .space  MAX_UNDO * COPY_SIZE

        .text

# start_history: forgets the last game's moves and hints. It follows new_game.
#   No arguments and no result.
start_history:
        sw      $zero, copy_count
        j       reset_hints

# play_own_move: as play_move, for a person's move, which can be undone.
#   Arguments: $a0 = one of `moves`. No result.
play_own_move:
        enter
        move    $s0, $a0
        lw      $t0, copy_count
        slti    $t1, $t0, MAX_UNDO
        addu    $t0, $t0, $t1
        sw      $t0, copy_count
        li      $a0, 1
        jal     step_newest
        li      $a0, 0
        jal     copy_parts
        jal     drop_hint
        move    $a0, $s0
        jal     play_move
        leave

# undo: goes back to just before the latest move that a person made in this game.
#   Result: $v0 = 1, or 0 if there is none.
undo:
        enter
        lw      $v0, copy_count
        beqz    $v0, undo_return
        addiu   $t0, $v0, -1
        sw      $t0, copy_count
        li      $a0, 1
        jal     copy_parts
        li      $a0, -1
        jal     step_newest
        lw      $a0, turn
        jal     give_turn
        li      $v0, 1
undo_return:
        leave

# step_newest: moves `newest` round the ring of copies.
#   Arguments: $a0 = 1 or -1. No result.
step_newest:
        lw      $t0, newest
        addu    $t0, $t0, $a0
        andi    $t0, $t0, MAX_UNDO - 1
        sw      $t0, newest
        jr      $ra

# copy_parts: copies the game to the latest copy, or back.
#   Arguments: $a0 = 0 to save it, or 1 to bring it back. No result.
copy_parts:
        lw      $t0, newest
        mul     $t0, $t0, COPY_SIZE
        la      $t0, copies($t0)        # $t0 = place in the copy
        la      $t1, parts
copy_parts_part:
        lw      $t2, 0($t1)             # $t2 = place in the part
        lw      $t3, 4($t1)
        addu    $t3, $t2, $t3           # $t3 = its end
copy_parts_word:
        lw      $t4, ($t2)
        beqz    $a0, copy_parts_store
        lw      $t4, ($t0)
copy_parts_store:
        sw      $t4, ($t0)
        sw      $t4, ($t2)
        addiu   $t0, $t0, 4
        addiu   $t2, $t2, 4
        bne     $t2, $t3, copy_parts_word
        addiu   $t1, $t1, 8
        lw      $t2, 0($t1)
        bnez    $t2, copy_parts_part
        jr      $ra
