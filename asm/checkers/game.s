# game.s: the game so far: every position since the first, with the move that led
# to it. Text mode and the window see it as checkers.inc describes.

        .include "engine.inc"

        .globl  board, turn, move_count, moves_played, result, opening_board, opening_turn
        .globl  new_game, play_move, undo_move, undo_turn, computer_to_move
        .globl  move_path, played_path, must_capture
        .globl  position, legal_moves, bit_squares, count_repeats

# An entry of `history` is a position and then the path that led to it. No game
# outgrows it: 24 men have at most 7 moves each, there are at most 23 captures,
# and QUIET_LIMIT plies without either end the game.
        .eqv    ENTRY_BYTES     (POSITION_BYTES + PATH_BYTES)
        .eqv    MAX_PLIES       ((24 * 7 + 23 + 1) * QUIET_LIMIT)

        .data
turn:           .word   0
move_count:     .word   0
moves_played:   .word   0
result:         .word   0
position:       .word   0               # the last entry of `history`
opening_turn:   .word   SIDE_O
opening_board:  .byte   1, 2, 1, 2, 1, 2, 1, 2          # 1 is SIDE_X,
                .byte   2, 1, 2, 1, 2, 1, 2, 1
                .byte   1, 2, 1, 2, 1, 2, 1, 2
                .byte   2, 2, 2, 2, 2, 2, 2, 2          # 2 is EMPTY,
                .byte   2, 2, 2, 2, 2, 2, 2, 2
                .byte   2, 0, 2, 0, 2, 0, 2, 0          # and 0 is SIDE_O
                .byte   0, 2, 0, 2, 0, 2, 0, 2
                .byte   2, 0, 2, 0, 2, 0, 2, 0
board:          .byte   EMPTY:64

# The square of each bit of a set, from bit 0.
bit_squares:    .byte   0, 9, 18, 27, 36, 45, 54, 63,   16, 25, 34, 43, 52, 61, 6, 15
                .byte   32, 41, 50, 59, 4, 13, 22, 31,  48, 57, 2, 11, 20, 29, 38, 47
step_sizes:     .byte   9, 7, -9, -7    # what each direction adds to a square

                .align  2
legal_moves:    .space  MAX_MOVES * 4   # by move: the position that it leads to
legal_paths:    .space  MAX_MOVES * PATH_BYTES
history:        .space  (MAX_PLIES + 1) * ENTRY_BYTES

        .text

# new_game: starts from `opening_board`, with `opening_turn` to move.
#   No arguments and no result.
new_game:
        lw      $t9, opening_turn
        li      $t5, 0                  # $t5 = the pieces of that side
        li      $t6, 0                  # $t6 = the other's
        li      $t7, 0                  # $t7 = kings
        li      $t0, 31                 # $t0 = bit
new_game_square:
        sll     $t5, $t5, 1
        sll     $t6, $t6, 1
        sll     $t7, $t7, 1
        lbu     $t1, bit_squares($t0)
        lbu     $t1, opening_board($t1)
        sge     $t2, $t1, KING
        or      $t7, $t7, $t2
        andi    $t1, $t1, KING - 1
        xor     $t1, $t1, $t9           # 0 for that side, and 1 for the other
        seq     $t2, $t1, 0
        or      $t5, $t5, $t2
        seq     $t2, $t1, 1
        or      $t6, $t6, $t2
        addiu   $t0, $t0, -1
        bgez    $t0, new_game_square
        la      $a0, history
        sw      $t5, OWN($a0)
        sw      $t6, OTHER($a0)
        sw      $t7, KINGS($a0)
        sw      $t9, PLY($a0)
        li      $a0, 0
        j       go_to_entry

# play_move: plays a move, unless the game is over.
#   Arguments: $a0 = move. No result.
play_move:
        lw      $t0, result
        beq     $t0, UNFINISHED, play_move_record
        jr      $ra
play_move_record:
        lw      $t9, position
        addiu   $t8, $t9, ENTRY_BYTES   # $t8 = the new entry
        sll     $t0, $a0, 2
        lw      $t0, legal_moves($t0)
        lw      $t1, OWN($t0)
        sw      $t1, OWN($t8)
        lw      $t1, OTHER($t0)
        sw      $t1, OTHER($t8)
        lw      $t1, KINGS($t0)
        sw      $t1, KINGS($t8)
        descend($t8, $t9)
        mul     $t0, $a0, PATH_BYTES
        addiu   $t1, $t0, PATH_BYTES
play_move_path:
        lw      $t2, legal_paths($t0)
        sw      $t2, POSITION_BYTES($t8)
        addiu   $t0, $t0, 4
        addiu   $t8, $t8, 4
        bne     $t0, $t1, play_move_path
        lw      $a0, moves_played
        addiu   $a0, $a0, 1
        j       go_to_entry

# undo_move: takes back the last move.
#   Result: $v0 = 1, or 0 if there is none.
undo_move:
        li      $a0, 1
        j       take_back

# undo_turn: takes back the last move of a person, and the computer's reply.
#   Result: $v0 = 1, or 0 if no person has moved.
undo_turn:
        li      $a0, 1
        lw      $t0, level
        beq     $t0, TWO_PLAYERS, take_back
        lw      $t0, turn
        lw      $t1, person_side
        bne     $t0, $t1, take_back
        li      $a0, 2
        j       take_back

# take_back: takes back some moves, if so many were played.
#   Arguments: $a0 = how many.
#   Result:    $v0 = 1, or 0 if nothing changed.
take_back:
        enter
        lw      $t0, moves_played
        subu    $a0, $t0, $a0
        li      $v0, 0
        bltz    $a0, take_back_return
        jal     go_to_entry
        li      $v0, 1
take_back_return:
        leave

# computer_to_move: tells whether the computer plays the side to move.
#   Result: $v0 = 1 or 0.
computer_to_move:
        lw      $t0, turn
        lw      $t1, person_side
        xor     $v0, $t0, $t1
        lw      $t0, level
        movz    $v0, $zero, $t0         # TWO_PLAYERS
        jr      $ra

# move_path: gives the squares of a legal move.
#   Arguments: $a0 = move.
#   Result:    $v0 = path.
move_path:
        mul     $t0, $a0, PATH_BYTES
        la      $v0, legal_paths($t0)
        jr      $ra

# played_path: gives the squares of a move that was played.
#   Arguments: $a0 = its number, from 0.
#   Result:    $v0 = path.
played_path:
        addiu   $t0, $a0, 1
        mul     $t0, $t0, ENTRY_BYTES
        la      $v0, history($t0)
        addiu   $v0, $v0, POSITION_BYTES
        jr      $ra

# must_capture: tells whether a capture is compulsory, and a piece can make it.
#   Arguments: $a0 = the piece's square.
#   Result:    $v0 = 1 or 0.
must_capture:
        li      $v0, 0
        lw      $t0, rules
        beq     $t0, DAMA, must_capture_return
        lw      $t0, move_count
        mul     $t0, $t0, PATH_BYTES
must_capture_move:
        beqz    $t0, must_capture_return
        addiu   $t0, $t0, -PATH_BYTES
        lbu     $t1, legal_paths($t0)
        bne     $t1, $a0, must_capture_move
        lbu     $t2, legal_paths+1($t0)
        subu    $t1, $t1, $t2
        abs     $t1, $t1
        sgt     $v0, $t1, 9             # further than any step
must_capture_return:
        jr      $ra

# count_repeats: counts the earlier times that a position stood, in the game or in
# the line being searched. None can be before the last capture or man's move.
#   Arguments: $a0 = position.
#   Result:    $v0 = the count.
count_repeats:
        li      $v0, 0
        lw      $t0, QUIET($a0)         # $t0 = plies left to look back over
        lw      $t1, KINGS($a0)
        lw      $t2, OWN($a0)
count_repeats_next:
        addiu   $t0, $t0, -2
        bltz    $t0, count_repeats_return
        lw      $a0, BEFORE($a0)
        lw      $a0, BEFORE($a0)
        lw      $t3, KINGS($a0)
        bne     $t3, $t1, count_repeats_next
        lw      $t3, OWN($a0)           # the men have not moved, so OTHER follows from these
        bne     $t3, $t2, count_repeats_next
        addiu   $v0, $v0, 1
        j       count_repeats_next
count_repeats_return:
        jr      $ra

# go_to_entry: makes an entry of `history` the game's position, and works out the rest.
#   Arguments: $a0 = the number of moves that led to it. No result.
go_to_entry:
        enter
        sw      $a0, moves_played
        mul     $t0, $a0, ENTRY_BYTES
        la      $s0, history($t0)
        sw      $s0, position
        lw      $t0, PLY($s0)
        andi    $t0, $t0, SIDE_X
        sw      $t0, turn
        la      $t0, move_stack
        sw      $t0, FIRST($s0)
        move    $a0, $s0
        jal     list_moves
        jal     fill_board
        jal     number_moves
        jal     judge
        sw      $v0, result
        leave

# fill_board: writes the game's position into `board`.
#   No arguments and no result.
fill_board:
        lw      $t9, position
        lw      $t5, OWN($t9)
        lw      $t6, OTHER($t9)
        lw      $t7, KINGS($t9)
        lw      $t8, turn
        li      $t0, 31                 # $t0 = bit; the three sets shift it into their sign
fill_board_square:
        li      $t1, EMPTY              # $t1 = what stands there
        or      $t2, $t5, $t6
        bgez    $t2, fill_board_store
        srl     $t1, $t6, 31
        xor     $t1, $t1, $t8
        bgez    $t7, fill_board_store
        addiu   $t1, $t1, KING
fill_board_store:
        lbu     $t2, bit_squares($t0)
        sb      $t1, board($t2)
        sll     $t5, $t5, 1
        sll     $t6, $t6, 1
        sll     $t7, $t7, 1
        addiu   $t0, $t0, -1
        bgez    $t0, fill_board_square
        jr      $ra

# number_moves: fills in `legal_moves`, `legal_paths` and `move_count`, by first square.
#   No arguments and no result.
number_moves:
        enter
        lw      $s0, position
        li      $s1, 0                  # $s1 = square
        li      $s3, 0                  # $s3 = moves numbered
number_moves_square:
        lw      $s2, FIRST($s0)         # $s2 = listed move
number_moves_move:
        lw      $t0, END($s0)
        beq     $s2, $t0, number_moves_next_square
        lw      $a0, ROUTE($s2)
        jal     route_start
        bne     $v0, $s1, number_moves_next_move
        sll     $t0, $s3, 2
        sw      $s2, legal_moves($t0)
        descend($s2, $s0)
        move    $a0, $s2
        mul     $t0, $s3, PATH_BYTES
        la      $a1, legal_paths($t0)
        jal     write_path
        addiu   $s3, $s3, 1
number_moves_next_move:
        addiu   $s2, $s2, POSITION_BYTES
        j       number_moves_move
number_moves_next_square:
        addiu   $s1, $s1, 1
        bne     $s1, 64, number_moves_square
        sw      $s3, move_count
        leave

# route_start: reads the beginning of a route.
#   Arguments: $a0 = route.
#   Result:    $v0 = its first square, $v1 = the number of bits that its legs fill.
route_start:
        clz     $t0, $a0
        li      $v1, 32 - 6
        subu    $v1, $v1, $t0
        srlv    $t0, $a0, $v1
        xori    $t0, $t0, ROUTE_MARK + 31       # from leading zeros to a bit's number
        lbu     $v0, bit_squares($t0)
        jr      $ra

# write_path: spells out a listed move, square by square.
#   Arguments: $a0 = the move, after `descend`, $a1 = room for its path. No result.
write_path:
        enter
        lw      $s0, ROUTE($a0)
        move    $s1, $a1
        lw      $t0, RANK($a0)
        sge     $s2, $t0, JUMP_RANK     # $s2 = 1 if its legs are twice as long as a step
        move    $a0, $s0
        jal     route_start
write_path_square:
        sb      $v0, 0($s1)
        addiu   $s1, $s1, 1
        beqz    $v1, write_path_end
        addiu   $v1, $v1, -2
        srlv    $t0, $s0, $v1
        andi    $t0, $t0, 3
        lb      $t0, step_sizes($t0)
        sllv    $t0, $t0, $s2
        addu    $v0, $v0, $t0
        j       write_path_square
write_path_end:
        li      $t0, NO_SQUARE
        sb      $t0, 0($s1)
        leave

# judge: tells how the game stands. A win comes before a draw.
#   Result: $v0 = one of the values of `result`.
judge:
        enter
        lw      $t0, turn
        li      $s0, BLACK_WINS
        subu    $s0, $s0, $t0           # $s0 = result
        lw      $t0, move_count
        beqz    $t0, judge_return
        lw      $a0, position
        jal     count_repeats
        li      $s0, DRAW_BY_REPETITION
        bge     $v0, 2, judge_return
        lw      $t0, position
        lw      $t0, QUIET($t0)
        li      $s0, DRAW_BY_FORTY_MOVES
        bge     $t0, QUIET_LIMIT, judge_return
        li      $s0, UNFINISHED
judge_return:
        move    $v0, $s0
        leave
