# ARCHxx.s: Dama (checkers) for two players, on the console of SPIM or MARS.
#
# Authors: the damips project.
#
# Choices
#   - The board is 64 bytes that hold the characters shown: o and x for men,
#     O and X for kings, a space for an empty square. A "square" is an index
#     in printing order: A8 is 0, H8 is 7, H1 is 63. A "side" is the character
#     of its men. Bit 0x20 is set in a man and clear in a king.
#   - A move is a path of squares, and each pair of neighbours in it is a
#     "leg". The legs are played one by one, so a jumped piece leaves at once.
#     If one of them is bad, the board is put back from a copy.
#   - Multiple captures and promotion are both present. Nobody has to capture,
#     or to finish a chain. A man may take a king. Crowning ends the move.
#   - A side with no legal move loses, which covers having no pieces left.
#   - A function that judges a move returns a "reason": the address of the text
#     that says what is wrong, or 0 when nothing is.
#   - Squares may be typed in either case, with spaces and hyphens around them.
#     A line has 80 characters at most. The end of the input ends the program.
#   - There are no named constants: SPIM and MARS share no syntax for them.
#
# Main functions
#   play_game     alternates the turns and announces the winner
#   take_turn     asks one side for a move until it gives a valid one
#   read_line     reads one line, however long it is
#   parse_path    turns the line into a path
#   make_move     plays the whole path, or none of it
#   check_leg     holds the rules for one step or capture
#   can_move      tells whether a side has a legal move
#   print_board   draws the board
#
# Calling conventions
#   Arguments go in $a0-$a3 and results in $v0-$v1. Whatever must outlive a call
#   is kept in $s0-$s7, which a function saves before it uses them. A function
#   that calls another has a frame of 24 bytes or more, in multiples of 8: four
#   argument slots at the bottom, then the saved registers, with $ra on top.

        .data

board:          .ascii  "x x x x "
                .ascii  " x x x x"
                .ascii  "x x x x "
                .ascii  "        "
                .ascii  "        "
                .ascii  " o o o o"
                .ascii  "o o o o "
                .ascii  " o o o o"
saved_board:    .space  64              # the board before the move being tried
line:           .space  83              # 80 characters, CR, LF and NUL
path:           .space  40              # as many squares as a line can name
rest_is_kept:   .byte   0               # 1 if a read leaves what did not fit
leg_offsets:    .byte   -9, -7, 7, 9, -18, -14, 14, 18

top_text:       .asciiz "  -----------------\n"
bottom_text:    .asciiz "  -----------------\n   A B C D E F G H\n"
white_prompt:   .asciiz "Mossa bianco: "
black_prompt:   .asciiz "Mossa nero: "
white_wins:     .asciiz "Vince il bianco!\n"
black_wins:     .asciiz "Vince il nero!\n"
invalid_text:   .asciiz "Mossa non valida: "

why_too_long:   .asciiz "la riga supera gli 80 caratteri\n"
why_no_squares: .asciiz "non hai indicato nessuna casella\n"
why_one_square: .asciiz "manca la casella di arrivo\n"
why_column:     .asciiz "ogni casella inizia con una lettera da A a H\n"
why_row:        .asciiz "dopo la lettera serve un numero da 1 a 8\n"
why_no_piece:   .asciiz "nessun pezzo sulla casella di partenza\n"
why_not_yours:  .asciiz "il pezzo appartiene all'avversario\n"
why_crooked:    .asciiz "i pezzi si muovono solo in diagonale\n"
why_too_far:    .asciiz "ci si sposta di una casella, o di due per catturare\n"
why_occupied:   .asciiz "casella di arrivo occupata\n"
why_backwards:  .asciiz "le pedine vanno solo in avanti\n"
why_no_prey:    .asciiz "nessun pezzo da catturare\n"
why_own_piece:  .asciiz "non puoi saltare un tuo pezzo\n"
why_step:       .asciiz "in una presa multipla ogni tratto deve catturare\n"
why_crowned:    .asciiz "la mossa finisce dove la pedina diventa dama\n"

        .text
        .globl  main

# ------------------------------------------------------------------- The game

# main: plays one game. It comes first because MARS starts at the top, and it
# leaves by the exit call because MARS gives it no caller to return to.
#   No arguments and no result: the program ends with status 0.
main:
        addiu   $sp, $sp, -24
        sw      $ra, 20($sp)

        # Of a line that does not fit, SPIM keeps the rest and MARS drops it.
        # Only SPIM calls main, so a return address tells the two apart.
        sltu    $t0, $zero, $ra
        sb      $t0, rest_is_kept
        jal     play_game

        lw      $ra, 20($sp)
        addiu   $sp, $sp, 24
        li      $v0, 10                 # exit
        syscall

# play_game: alternates the turns until one side wins or the input ends.
#   No arguments and no result.
play_game:
        addiu   $sp, $sp, -24
        sw      $ra, 20($sp)
        sw      $s0, 16($sp)

        li      $s0, 'o'                # $s0 = the side to move
play_game_turn:
        jal     print_board
        move    $a0, $s0
        jal     can_move
        beqz    $v0, play_game_lost
        move    $a0, $s0
        jal     take_turn
        bltz    $v0, play_game_return
        xori    $s0, $s0, 0x17          # 'o' xor 'x': turns each into the other
        j       play_game_turn
play_game_lost:
        move    $a0, $s0
        la      $a1, black_wins
        la      $a2, white_wins
        jal     print_for_side
play_game_return:
        lw      $s0, 16($sp)
        lw      $ra, 20($sp)
        addiu   $sp, $sp, 24
        jr      $ra

# take_turn: asks a side for a move until it gives a valid one, and plays it.
#   Arguments: $a0 = side.
#   Result:    $v0 = 0 if a move was played, -1 if the input ended first.
take_turn:
        addiu   $sp, $sp, -24
        sw      $ra, 20($sp)
        sw      $s0, 16($sp)

        move    $s0, $a0                # $s0 = side
take_turn_ask:
        move    $a0, $s0
        la      $a1, white_prompt
        la      $a2, black_prompt
        jal     print_for_side
        jal     read_line
        bltz    $v0, take_turn_return
        move    $a0, $s0
        move    $a1, $v0
        jal     play_line
        beqz    $v0, take_turn_return
        move    $a0, $v0
        jal     print_reason
        j       take_turn_ask
take_turn_return:
        lw      $s0, 16($sp)
        lw      $ra, 20($sp)
        addiu   $sp, $sp, 24
        jr      $ra

# play_line: plays the move written in `line`, if it is valid.
#   Arguments: $a0 = side, $a1 = length of the line.
#   Result:    $v0 = reason, or 0 if the move was played.
play_line:
        addiu   $sp, $sp, -24
        sw      $ra, 20($sp)
        sw      $s0, 16($sp)

        move    $s0, $a0                # $s0 = side
        la      $v0, why_too_long
        bgt     $a1, 80, play_line_return
        move    $a0, $a1
        jal     parse_path
        bnez    $v0, play_line_return
        move    $a0, $s0
        move    $a1, $v1
        move    $s0, $v1                # $s0 = number of squares, from here on
        jal     check_start
        bnez    $v0, play_line_return
        move    $a0, $s0
        jal     make_move
play_line_return:
        lw      $s0, 16($sp)
        lw      $ra, 20($sp)
        addiu   $sp, $sp, 24
        jr      $ra

# ------------------------------------------------------------------ The rules

# check_start: checks that `path` takes a piece of this side somewhere.
#   Arguments: $a0 = side, $a1 = number of squares in the path.
#   Result:    $v0 = reason, or 0.
check_start:
        la      $v0, why_no_squares
        beqz    $a1, check_start_return
        la      $v0, why_one_square
        beq     $a1, 1, check_start_return
        lbu     $t0, path
        lbu     $t0, board($t0)
        la      $v0, why_no_piece
        beq     $t0, ' ', check_start_return
        ori     $t0, $t0, 0x20          # the side that owns the piece
        la      $v0, why_not_yours
        bne     $t0, $a0, check_start_return
        li      $v0, 0
check_start_return:
        jr      $ra

# make_move: plays the whole of `path`, or leaves the board as it was.
#   Arguments: $a0 = number of squares in the path, 2 or more.
#   Result:    $v0 = reason, or 0 if the move was played.
make_move:
        addiu   $sp, $sp, -24
        sw      $ra, 20($sp)
        sw      $s0, 16($sp)

        move    $s0, $a0                # $s0 = number of squares
        la      $a0, saved_board
        la      $a1, board
        jal     copy_board
        move    $a0, $s0
        jal     play_legs
        beqz    $v0, make_move_return
        move    $s0, $v0                # $s0 = reason, from here on
        la      $a0, board
        la      $a1, saved_board
        jal     copy_board
        move    $v0, $s0
make_move_return:
        lw      $s0, 16($sp)
        lw      $ra, 20($sp)
        addiu   $sp, $sp, 24
        jr      $ra

# play_legs: plays the legs of `path` in order, up to the first bad one.
#   Arguments: $a0 = number of squares in the path, 2 or more.
#   Result:    $v0 = reason, or 0 if every leg was played.
play_legs:
        addiu   $sp, $sp, -32
        sw      $ra, 28($sp)
        sw      $s2, 24($sp)
        sw      $s1, 20($sp)
        sw      $s0, 16($sp)

        la      $s0, path               # $s0 = where this leg is in the path
        addiu   $s1, $a0, -1            # $s1 = legs left
        slti    $s2, $a0, 3             # $s2 = 1 if the only leg may be a step
play_legs_next:
        lbu     $a0, 0($s0)
        lbu     $a1, 1($s0)
        jal     check_leg
        bnez    $v0, play_legs_return
        bgez    $v1, play_legs_allowed
        la      $v0, why_step
        beqz    $s2, play_legs_return
play_legs_allowed:
        lbu     $a0, 0($s0)
        lbu     $a1, 1($s0)
        move    $a2, $v1
        jal     move_piece
        lbu     $a0, 1($s0)
        jal     crown
        addiu   $s0, $s0, 1
        addiu   $s1, $s1, -1
        beqz    $s1, play_legs_done
        beqz    $v0, play_legs_next
        la      $v0, why_crowned
        j       play_legs_return
play_legs_done:
        li      $v0, 0
play_legs_return:
        lw      $s0, 16($sp)
        lw      $s1, 20($sp)
        lw      $s2, 24($sp)
        lw      $ra, 28($sp)
        addiu   $sp, $sp, 32
        jr      $ra

# check_leg: judges one step or capture, and changes nothing.
#   Arguments: $a0 = square that holds a piece, $a1 = square to reach.
#   Result:    $v0 = reason, or 0;
#              $v1 = the square jumped by a valid capture, otherwise -1.
check_leg:
        li      $v1, -1
        lbu     $t0, board($a0)         # $t0 = the piece
        srl     $t1, $a1, 3
        srl     $t2, $a0, 3
        subu    $t1, $t1, $t2           # $t1 = rows crossed, negative upwards
        andi    $t2, $a1, 7
        andi    $t3, $a0, 7
        subu    $t2, $t2, $t3
        abs     $t2, $t2                # $t2 = columns crossed

        abs     $t3, $t1
        la      $v0, why_crooked
        bne     $t3, $t2, check_leg_return
        la      $v0, why_too_far
        bgt     $t2, 2, check_leg_return
        lbu     $t3, board($a1)
        la      $v0, why_occupied
        bne     $t3, ' ', check_leg_return

        li      $t3, 'o'                # $t3 = the man that may not go this way
        bgtz    $t1, check_leg_direction
        li      $t3, 'x'
check_leg_direction:
        la      $v0, why_backwards
        beq     $t0, $t3, check_leg_return
        beq     $t2, 1, check_leg_valid

        addu    $t4, $a0, $a1
        srl     $t4, $t4, 1             # $t4 = the square in between
        lbu     $t3, board($t4)
        la      $v0, why_no_prey
        beq     $t3, ' ', check_leg_return
        ori     $t3, $t3, 0x20          # compare sides, whether men or kings
        ori     $t0, $t0, 0x20
        la      $v0, why_own_piece
        beq     $t3, $t0, check_leg_return
        move    $v1, $t4
check_leg_valid:
        li      $v0, 0
check_leg_return:
        jr      $ra

# can_move: tells whether a side has a legal move.
#   Arguments: $a0 = side.
#   Result:    $v0 = 1 if it has, 0 if it is blocked or has no pieces.
can_move:
        addiu   $sp, $sp, -32
        sw      $ra, 28($sp)
        sw      $s1, 20($sp)
        sw      $s0, 16($sp)

        move    $s0, $a0                # $s0 = side
        li      $s1, 0                  # $s1 = square
can_move_square:
        lbu     $t0, board($s1)
        ori     $t0, $t0, 0x20
        bne     $t0, $s0, can_move_next
        move    $a0, $s1
        jal     piece_can_move
        bnez    $v0, can_move_return
can_move_next:
        addiu   $s1, $s1, 1
        blt     $s1, 64, can_move_square
        li      $v0, 0
can_move_return:
        lw      $s0, 16($sp)
        lw      $s1, 20($sp)
        lw      $ra, 28($sp)
        addiu   $sp, $sp, 32
        jr      $ra

# piece_can_move: tries the four steps and the four captures of one piece. An
# offset that wraps round a side of the board is no diagonal to check_leg.
#   Arguments: $a0 = square that holds a piece.
#   Result:    $v0 = 1 if one of them is legal, otherwise 0.
piece_can_move:
        addiu   $sp, $sp, -32
        sw      $ra, 28($sp)
        sw      $s1, 20($sp)
        sw      $s0, 16($sp)

        move    $s0, $a0                # $s0 = square
        li      $s1, 0                  # $s1 = index in leg_offsets
piece_can_move_try:
        lb      $t0, leg_offsets($s1)
        addu    $a1, $s0, $t0
        bgeu    $a1, 64, piece_can_move_next    # unsigned: also below 0
        move    $a0, $s0
        jal     check_leg
        sltiu   $v0, $v0, 1             # 1 if there is no reason against it
        bnez    $v0, piece_can_move_return
piece_can_move_next:
        addiu   $s1, $s1, 1
        blt     $s1, 8, piece_can_move_try
        li      $v0, 0
piece_can_move_return:
        lw      $s0, 16($sp)
        lw      $s1, 20($sp)
        lw      $ra, 28($sp)
        addiu   $sp, $sp, 32
        jr      $ra

# ------------------------------------------------------------------ The board

# move_piece: moves a piece, and removes the one that it jumps.
#   Arguments: $a0 = square to leave, $a1 = square to reach,
#              $a2 = square jumped, or -1 for a step. No result.
move_piece:
        lbu     $t0, board($a0)
        sb      $t0, board($a1)
        li      $t0, ' '
        sb      $t0, board($a0)
        bltz    $a2, move_piece_return
        sb      $t0, board($a2)
move_piece_return:
        jr      $ra

# crown: makes a king of a man that stands on its far row.
#   Arguments: $a0 = square.
#   Result:    $v0 = 1 if a man was crowned, otherwise 0.
crown:
        li      $v0, 0
        li      $t0, 'o'                # $t0 = the man that this row crowns
        blt     $a0, 8, crown_far_row
        li      $t0, 'x'
        blt     $a0, 56, crown_return
crown_far_row:
        lbu     $t1, board($a0)
        bne     $t1, $t0, crown_return
        xori    $t1, $t1, 0x20
        sb      $t1, board($a0)
        li      $v0, 1
crown_return:
        jr      $ra

# copy_board: copies the 64 squares at one address to another.
#   Arguments: $a0 = destination, $a1 = source. No result.
copy_board:
        addiu   $t1, $a1, 64            # $t1 = end of the source
copy_board_next:
        lbu     $t0, 0($a1)
        sb      $t0, 0($a0)
        addiu   $a0, $a0, 1
        addiu   $a1, $a1, 1
        bne     $a1, $t1, copy_board_next
        jr      $ra

# ---------------------------------------------------------------------- Input

# read_line: reads one line into `line`, and skips whatever does not fit.
#   Arguments: none.
#   Result:    $v0 = its length without LF or CR LF, above 80 if it is overlong;
#                    or -1 at the end of the input.
read_line:
        addiu   $sp, $sp, -24
        sw      $ra, 20($sp)

        jal     read_chunk
        blez    $v0, read_line_return
        beq     $v0, 82, read_line_overlong
        addiu   $t0, $v0, -1
        lbu     $t1, line($t0)
        bne     $t1, 13, read_line_return       # CR
        move    $v0, $t0
        j       read_line_return
read_line_overlong:
        lbu     $t0, rest_is_kept
        beqz    $t0, read_line_return
read_line_skip:
        jal     read_chunk
        beq     $v0, 82, read_line_skip
        li      $v0, 82
read_line_return:
        lw      $ra, 20($sp)
        addiu   $sp, $sp, 24
        jr      $ra

# read_chunk: reads into `line` as much of a line as fits. The read does not
# say how much it stored, and the input may hold a NUL of its own; so the buffer
# is first filled with spaces, and the last NUL in it marks the end.
#   Arguments: none.
#   Result:    $v0 = characters read, without the LF: 82 if the buffer filled up
#                    before the line ended; or -1 at the end of the input.
read_chunk:
        li      $t0, 83                 # $t0 = index in line
        li      $t1, ' '
read_chunk_fill:
        addiu   $t0, $t0, -1
        sb      $t1, line($t0)
        bgtz    $t0, read_chunk_fill

        la      $a0, line
        li      $a1, 83
        li      $v0, 8                  # read_string
        syscall

        li      $t0, 83
read_chunk_find_end:
        addiu   $t0, $t0, -1
        lbu     $t1, line($t0)
        bnez    $t1, read_chunk_find_end

        addiu   $v0, $t0, -1            # the last character, or -1 for none
        bltz    $v0, read_chunk_return
        lbu     $t1, line($v0)
        beq     $t1, 10, read_chunk_return      # LF
        move    $v0, $t0
read_chunk_return:
        jr      $ra

# parse_path: fills `path` with the squares that `line` names.
#   Arguments: $a0 = length of the line, 80 at most.
#   Result:    $v0 = reason, or 0; $v1 = number of squares found.
parse_path:
        li      $v1, 0
        li      $t0, 0                  # $t0 = index in line
parse_path_next:
        li      $v0, 0
        beq     $t0, $a0, parse_path_return
        lbu     $t1, line($t0)
        addiu   $t0, $t0, 1
        beq     $t1, ' ', parse_path_next
        beq     $t1, '-', parse_path_next
        beq     $t1, 13, parse_path_next        # CR

        ori     $t1, $t1, 0x20          # lower case
        addiu   $t1, $t1, -0x61         # $t1 = column: the distance from 'a'
        la      $v0, why_column
        bgeu    $t1, 8, parse_path_return

        la      $v0, why_row
        beq     $t0, $a0, parse_path_return
        lbu     $t2, line($t0)
        addiu   $t0, $t0, 1
        li      $t3, '8'
        subu    $t2, $t3, $t2           # $t2 = row, 0 at the top
        bgeu    $t2, 8, parse_path_return

        sll     $t2, $t2, 3
        addu    $t2, $t2, $t1
        sb      $t2, path($v1)
        addiu   $v1, $v1, 1
        j       parse_path_next
parse_path_return:
        jr      $ra

# --------------------------------------------------------------------- Output

# print_board: draws the board, with its frame and letters.
#   No arguments and no result.
print_board:
        addiu   $sp, $sp, -24
        sw      $ra, 20($sp)
        sw      $s0, 16($sp)

        la      $a0, top_text
        li      $v0, 4                  # print_string
        syscall
        li      $s0, 0                  # $s0 = row, 0 at the top
print_board_row:
        move    $a0, $s0
        jal     print_row
        addiu   $s0, $s0, 1
        blt     $s0, 8, print_board_row
        la      $a0, bottom_text
        li      $v0, 4                  # print_string
        syscall

        lw      $s0, 16($sp)
        lw      $ra, 20($sp)
        addiu   $sp, $sp, 24
        jr      $ra

# print_row: draws one row, such as "3 | |o| |o| |o| |o|".
#   Arguments: $a0 = row, 0 at the top. No result.
print_row:
        sll     $t0, $a0, 3             # $t0 = square
        addiu   $t1, $t0, 8             # $t1 = first square of the next row
        li      $t2, '8'
        subu    $a0, $t2, $a0
        li      $v0, 11                 # print_char, here and below
        syscall
        li      $a0, ' '
        syscall
        li      $a0, '|'
        syscall
print_row_square:
        lbu     $a0, board($t0)
        syscall
        li      $a0, '|'
        syscall
        addiu   $t0, $t0, 1
        bne     $t0, $t1, print_row_square
        li      $a0, 10                 # LF
        syscall
        jr      $ra

# print_for_side: prints one of two texts, according to a side.
#   Arguments: $a0 = side, $a1 = text if White, $a2 = text if Black. No result.
print_for_side:
        beq     $a0, 'o', print_for_side_chosen
        move    $a1, $a2
print_for_side_chosen:
        move    $a0, $a1
        li      $v0, 4                  # print_string
        syscall
        jr      $ra

# print_reason: prints the line that refuses a move.
#   Arguments: $a0 = reason. No result.
print_reason:
        move    $t0, $a0
        la      $a0, invalid_text
        li      $v0, 4                  # print_string
        syscall
        move    $a0, $t0
        li      $v0, 4                  # print_string
        syscall
        jr      $ra
