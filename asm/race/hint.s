# hint.s: the move that Strong would play in a person's place.
#
# The computer only plays SIDE_X, so for SIDE_O the board is turned round. Each
# side's hints have a memory of their own: they then finish a game as Strong does,
# and asking for one does not change how the computer plays.

        .include "race.inc"

        .globl  hint_memory, hint_move, drop_hint, reset_hints

        .data
hint_memory:
hint:           .word   NO_MOVE         # this turn's, once it has been asked for
side_memories:  .space  2 * MEMORY_SIZE

        .text

# hint_move: suggests a move to the side to move, which must have one.
#   Result: $v0 = one of `moves`.
hint_move:
        enter
        lw      $s1, hint               # $s1 = move
        bnez    $s1, hint_move_return
        lw      $s0, turn               # $s0 = side
        move    $a0, $s0
        jal     change_places
        li      $a0, SIDE_X
        jal     give_turn
        jal     strong_move
        move    $s1, $v0
        move    $a0, $s0
        jal     change_places
        move    $a0, $s0
        jal     give_turn
        beq     $s0, SIDE_X, hint_move_return
        not     $t0, $s1                # turn the squares round, but not NO_SQUARE
        and     $t0, $t0, 0x40404040
        srl     $t1, $t0, 6
        subu    $t0, $t0, $t1           # 63 in each byte that is a square
        xor     $s1, $s1, $t0
hint_move_return:
        sw      $s1, hint
        move    $v0, $s1
        leave

# reset_hints: gives both sides the memory of a computer that has just been reset.
#   No arguments and no result.
reset_hints:
        li      $t0, MEMORY_SIZE
reset_hints_word:
        addiu   $t0, $t0, -4
        lw      $t1, computer_memory($t0)
        sw      $t1, side_memories($t0)
        sw      $t1, side_memories+MEMORY_SIZE($t0)
        bnez    $t0, reset_hints_word
        j       drop_hint

# drop_hint: forgets this turn's hint.
#   No arguments and no result.
drop_hint:
        sw      $zero, hint
        jr      $ra

# change_places: puts the computer in a side's place or, the second time, back.
#   Arguments: $a0 = side. No result.
change_places:
        mul     $t0, $a0, MEMORY_SIZE
        li      $t1, 0
change_places_memory:
        lw      $t2, side_memories($t0)
        lw      $t3, computer_memory($t1)
        sw      $t3, side_memories($t0)
        sw      $t2, computer_memory($t1)
        addiu   $t0, $t0, 4
        addiu   $t1, $t1, 4
        bne     $t1, MEMORY_SIZE, change_places_memory
        beq     $a0, SIDE_O, turn_board
        jr      $ra

# turn_board: turns the board round, and gives each piece to the other side.
#   No arguments and no result.
turn_board:
        li      $t0, 31
turn_board_pair:
        xori    $t1, $t0, 63
        lbu     $t2, board($t0)
        lbu     $t3, board($t1)
        slti    $t4, $t2, EMPTY
        xor     $t2, $t2, $t4
        slti    $t4, $t3, EMPTY
        xor     $t3, $t3, $t4
        sb      $t3, board($t0)
        sb      $t2, board($t1)
        addiu   $t0, $t0, -1
        bgez    $t0, turn_board_pair
        jr      $ra
