# match.s: a series of games: who plays, whose turn it is, and the score. The
# console and the screens both drive it in this way:
#
#   new_match, then set_name for each person
#   while `winner` is NO_WINNER
#       if `move_count` is 0       pass_turn
#       else if computer_to_move   play_move(computer_move)
#       else                       play_move(one of `moves`), or resign
#   new_game, and round again

        .include "race.inc"

        .globl  level, mode, turn, winner, scores, last_move, moves, move_count
        .globl  new_match, set_name, name_of, new_game, computer_to_move
        .globl  find_move, play_move, pass_turn, give_turn, resign

        .data
# The option, which any file may set.
level:          .word   CLASSIC

# The state, which only this file and history.s change.
mode:           .word   TWO_PLAYERS
turn:           .word   SIDE_O          # the side to move; once a game is over, its loser
winner:         .word   NO_WINNER       # a side, once the game is over
scores:         .word   0, 0            # by side
last_move:      .word   NO_MOVE         # the latest of this game
move_count:     .word   0
moves:          .space  MOVE_LIST_SIZE  # the legal moves of the side to move

        .eqv    NAME_SHIFT 6            # a name has 64 bytes: up to 4 to a character
        .eqv    NAME_BYTES 48
names:          .space  128
default_names:  .word   first_name, second_name
first_name:     .asciiz "Player 1"
second_name:    .asciiz "Player 2"
computer_name:  .asciiz "Computer"

        .text

# new_match: starts the first game, with no points, default names and SIDE_O to move.
#   Arguments: $a0 = TWO_PLAYERS or AGAINST_COMPUTER. No result.
new_match:
        enter
        sw      $a0, mode
        sw      $zero, scores
        sw      $zero, scores+4
        li      $a0, SIDE_O
        sw      $a0, turn
        la      $a1, first_name
        jal     set_name
        la      $a1, second_name
        lw      $t0, mode
        beq     $t0, TWO_PLAYERS, new_match_named
        la      $a1, computer_name
new_match_named:
        li      $a0, SIDE_X
        jal     set_name
        jal     new_game
        leave

# set_name: copies a name, up to MAX_NAME characters of UTF-8 and without control
# characters or spaces at its ends. If nothing is left, it is "Player 1" or 2.
#   Arguments: $a0 = side, $a1 = string. No result.
set_name:
        sll     $t0, $a0, NAME_SHIFT
        la      $t0, names($t0)         # $t0 = start of the name
        move    $t1, $t0                # $t1 = where the next byte goes
        move    $t2, $t0                # $t2 = its end, less any spaces
        li      $t3, MAX_NAME           # $t3 = characters that still fit
set_name_next:
        lbu     $t4, 0($a1)
        addiu   $a1, $a1, 1
        beqz    $t4, set_name_end
        blt     $t4, ' ', set_name_next
        beq     $t4, 127, set_name_next
        bne     $t4, ' ', set_name_count
        beq     $t1, $t0, set_name_next
set_name_count:
        andi    $t5, $t4, 0xc0
        beq     $t5, 0x80, set_name_store       # goes on with a character
        beqz    $t3, set_name_end
        addiu   $t3, $t3, -1
set_name_store:
        sb      $t4, 0($t1)
        addiu   $t1, $t1, 1
        beq     $t4, ' ', set_name_stored
        move    $t2, $t1
set_name_stored:
        subu    $t5, $t1, $t0
        blt     $t5, NAME_BYTES, set_name_next
set_name_end:
        sb      $zero, 0($t2)
        sll     $t5, $a0, 2
        lw      $a1, default_names($t5)
        beq     $t2, $t0, set_name
        jr      $ra

# name_of: gives the name of a side.
#   Arguments: $a0 = side.
#   Result:    $v0 = string.
name_of:
        sll     $t0, $a0, NAME_SHIFT
        la      $v0, names($t0)
        jr      $ra

# new_game: sets the board up again. The loser of the last game moves first.
#   No arguments and no result.
new_game:
        enter
        li      $t0, NO_WINNER
        sw      $t0, winner
        sw      $zero, last_move
        jal     reset_board
        jal     reset_computer
        lw      $a0, turn
        jal     give_turn
        leave

# computer_to_move: tells whether the side to move is the computer.
#   Result: $v0 = 1 or 0.
computer_to_move:
        lw      $t0, mode
        lw      $t1, turn
        and     $v0, $t0, $t1           # AGAINST_COMPUTER and SIDE_X are both 1
        jr      $ra

# find_move: finds a legal move of the side to move by its two ends.
#   Arguments: $a0 = start, $a1 = target.
#   Result:    $v0 = the move, or NO_MOVE.
find_move:
        enter
        move    $s0, $a0                # $s0 = start
        move    $s1, $a1                # $s1 = target
        lw      $s2, move_count
        sll     $s2, $s2, 2             # $s2 = offset in `moves`
find_move_next:
        li      $s3, NO_MOVE            # $s3 = move
        beqz    $s2, find_move_return
        addiu   $s2, $s2, -4
        lw      $s3, moves($s2)
        andi    $t0, $s3, 255
        bne     $t0, $s0, find_move_next
        move    $a0, $s3
        jal     move_target
        bne     $v0, $s1, find_move_next
find_move_return:
        move    $v0, $s3
        leave

# play_move: plays a move and hands the turn over. A winning one sets `winner`
# and scores a point, and the board stays as it is until new_game.
#   Arguments: $a0 = one of `moves`. No result.
play_move:
        enter
        sw      $a0, last_move
        andi    $s0, $a0, 255
        jal     move_target
        move    $a0, $s0
        move    $a1, $v0
        jal     move_piece
        lw      $a0, turn
        jal     has_crossed
        move    $s0, $v0
        jal     pass_turn
        beqz    $s0, play_move_return
        jal     resign
play_move_return:
        leave

# pass_turn: hands the turn over, as a side must when `move_count` is 0.
#   No arguments and no result.
pass_turn:
        lw      $a0, turn
        xori    $a0, $a0, 1
        j       give_turn

# resign: ends the game as a loss for the side to move.
#   No arguments and no result.
resign:
        lw      $t0, turn
        xori    $t0, $t0, 1
        sw      $t0, winner
        sll     $t0, $t0, 2
        lw      $t1, scores($t0)
        addiu   $t1, $t1, 1
        sw      $t1, scores($t0)
        jr      $ra

# give_turn: makes it a side's turn, and lists its moves.
#   Arguments: $a0 = side. No result.
give_turn:
        enter
        sw      $a0, turn
        la      $a1, moves
        jal     list_moves
        sw      $v0, move_count
        leave
