# text_move.s: finds the legal move that a typed line names, or says what is wrong
# with it. A "reason" is the phrase that says so, or 0 when nothing is wrong.
#
# The list of legal moves alone decides. The checks here only choose the reason.

        .include "text.inc"

        .globl  typed_move

        .data
why_no_squares: phrase("type a move, such as B3A4, or help", "scrivi una mossa, come B3A4, oppure aiuto")
why_one_square: phrase("the square to reach is missing", "manca la casella di arrivo")
why_column:     phrase("a square starts with a letter from A to H; type help for the commands", "una casella inizia con una lettera da A a H; scrivi aiuto per i comandi")
why_row:        phrase("a number from 1 to 8 must follow the letter; type help for the commands", "dopo la lettera serve un numero da 1 a 8; scrivi aiuto per i comandi")
why_no_piece:   phrase("there is no piece on the first square", "non c'è nessun pezzo sulla casella di partenza")
why_not_yours:  phrase("that piece is your opponent's", "quel pezzo è dell'avversario")
why_crooked:    phrase("pieces move only along diagonals", "i pezzi si muovono solo in diagonale")
why_too_far:    phrase("a step goes one square and a jump two; name each square that you land on", "un passo è di una casella e un salto di due; indica ogni casella toccata")
why_step:       phrase("every leg of a chain must be a jump", "in una presa multipla ogni tratto deve essere un salto")
why_crowned:    phrase("a man's move ends where it is crowned", "la mossa finisce dove la pedina diventa dama")
why_backwards:  phrase("a man goes only forward", "le pedine vanno solo in avanti")
why_occupied:   phrase("the square to reach is taken", "la casella di arrivo è occupata")
why_no_victim:  phrase("there is no piece to jump", "non c'è nessun pezzo da saltare")
why_own_piece:  phrase("you cannot jump your own piece", "non puoi saltare un tuo pezzo")
why_jumped:     phrase("no piece can be jumped twice", "nessun pezzo si può saltare due volte")
why_safe_king:  phrase("a man cannot take a king", "la pedina non può prendere la dama")
why_no_capture: phrase("you must capture; type moves to see how", "la presa è obbligatoria; scrivi mosse per vederla")
why_unfinished: phrase("the piece can jump again, so it must", "il pezzo può saltare ancora, e deve farlo")
why_too_few:    phrase("you must take the most pieces that you can", "devi prendere il maggior numero di pezzi")
why_by_man:     phrase("you must capture with a king", "devi prendere con la dama")
why_few_kings:  phrase("you must take the most kings that you can", "devi prendere il maggior numero di dame")
why_late_king:  phrase("you must take a king as soon as you can", "devi prendere una dama il prima possibile")

        .text

# typed_move: turns `line` into a move of the side to move.
#   Result: $v0 = reason, or 0; $v1 = the move, if there is no reason.
typed_move:
        enter
        jal     drop_capture_signs
        jal     parse_path
        move    $t0, $v0
        move    $s0, $v1                # $s0 = number of squares
        la      $v0, why_column
        beq     $t0, BAD_COLUMN, typed_move_return
        la      $v0, why_row
        beq     $t0, BAD_ROW, typed_move_return
        la      $v0, why_no_squares
        beqz    $s0, typed_move_return
        la      $v0, why_one_square
        beq     $s0, 1, typed_move_return
        addiu   $a0, $s0, 1             # with NO_SQUARE, so that the whole path is compared
        jal     find_path
        move    $v1, $v0
        li      $v0, 0
        bgez    $v1, typed_move_return
        move    $a0, $s0
        jal     check_path
        bnez    $v0, typed_move_return
        move    $a0, $s0
        jal     neglected_duty
typed_move_return:
        leave

# drop_capture_signs: makes each x of `line` a hyphen, so that B3xD5 is a move.
#   No arguments and no result.
drop_capture_signs:
        la      $t0, line
        li      $t2, '-'
drop_capture_signs_next:
        lbu     $t1, 0($t0)
        ori     $t3, $t1, 0x20          # lower case
        bne     $t3, 'x', drop_capture_signs_keep
        sb      $t2, 0($t0)
drop_capture_signs_keep:
        addiu   $t0, $t0, 1
        bnez    $t1, drop_capture_signs_next
        jr      $ra

# find_path: looks for a legal move whose path starts as `path` does.
#   Arguments: $a0 = how many bytes must match.
#   Result:    $v0 = the move, or -1.
find_path:
        enter
        move    $s0, $a0
        lw      $s1, move_count         # $s1 = move
find_path_move:
        addiu   $s1, $s1, -1
        bltz    $s1, find_path_return
        move    $a0, $s1
        jal     move_path
        li      $t0, 0
find_path_square:
        addu    $t1, $v0, $t0
        lbu     $t1, 0($t1)
        lbu     $t2, path($t0)
        bne     $t1, $t2, find_path_move
        addiu   $t0, $t0, 1
        bne     $t0, $s0, find_path_square
find_path_return:
        move    $v0, $s1
        leave

# check_path: tells whether a piece of the side to move could follow `path`.
#   Arguments: $a0 = number of squares in the path.
#   Result:    $v0 = reason, or 0.
check_path:
        enter
        move    $s0, $a0
        lbu     $t0, path
        lbu     $s1, board($t0)         # $s1 = the piece
        la      $v0, why_no_piece
        beq     $s1, EMPTY, check_path_return
        andi    $t0, $s1, SIDE_X
        lw      $t1, turn
        la      $v0, why_not_yours
        bne     $t0, $t1, check_path_return
        li      $s2, 1                  # $s2 = index of the leg's end
check_path_leg:
        move    $a0, $s2
        move    $a1, $s1
        slti    $a2, $s0, 3
        jal     check_leg
        bnez    $v0, check_path_return
        addiu   $s2, $s2, 1
        bne     $s2, $s0, check_path_leg
check_path_return:
        leave

# check_leg: judges one step or jump of `path`.
#   Arguments: $a0 = index of its end, $a1 = the piece, $a2 = 1 if it may be a step.
#   Result:    $v0 = reason, or 0.
check_leg:
        lbu     $t4, path-1($a0)        # $t4 = square to leave
        lbu     $t5, path($a0)          # $t5 = square to reach
        srl     $t6, $t4, 3             # $t6 = row to leave
        srl     $t0, $t5, 3
        subu    $t0, $t0, $t6           # $t0 = rows crossed, negative upwards
        andi    $t1, $t5, 7
        andi    $t2, $t4, 7
        subu    $t1, $t1, $t2
        abs     $t1, $t1                # $t1 = columns crossed
        abs     $t2, $t0
        la      $v0, why_crooked
        bne     $t1, $t2, check_leg_return
        beqz    $t1, check_leg_return
        la      $v0, why_too_far
        bgt     $t1, 2, check_leg_return
        bge     $a1, KING, check_leg_target
        mul     $t2, $a1, 7             # the far row of a man's side
        la      $v0, why_crowned
        beq     $t6, $t2, check_leg_return
        slt     $t0, $zero, $t0         # the side for which this leg is forward
        la      $v0, why_backwards
        bne     $t0, $a1, check_leg_return
check_leg_target:
        lbu     $t0, path
        beq     $t5, $t0, check_leg_length      # the piece has left its first square
        lbu     $t0, board($t5)
        la      $v0, why_occupied
        bne     $t0, EMPTY, check_leg_return
check_leg_length:
        beq     $t1, 2, check_victim
        la      $v0, why_step
        beqz    $a2, check_leg_return
        li      $v0, 0
check_leg_return:
        jr      $ra

# check_victim: judges the piece that one jump of `path` passes over.
#   Arguments: $a0 = index of the jump's end, $a1 = the piece that jumps.
#   Result:    $v0 = reason, or 0.
check_victim:
        lbu     $t0, path-1($a0)
        lbu     $t1, path($a0)
        addu    $t2, $t0, $t1           # $t2 = twice the square in between
        srl     $t0, $t2, 1
        lbu     $t3, board($t0)         # $t3 = the victim
        la      $v0, why_no_victim
        beq     $t3, EMPTY, check_victim_return
        xor     $t0, $t3, $a1
        andi    $t0, $t0, SIDE_X
        la      $v0, why_own_piece
        beqz    $t0, check_victim_return
        lw      $t0, rules
        bne     $t0, ITALIAN, check_victim_earlier
        bge     $a1, KING, check_victim_earlier
        la      $v0, why_safe_king
        bge     $t3, KING, check_victim_return
check_victim_earlier:
        li      $v0, 0
        addiu   $a0, $a0, -1
        beqz    $a0, check_victim_return
        lbu     $t0, path-1($a0)
        lbu     $t1, path($a0)
        addu    $t0, $t0, $t1
        bne     $t0, $t2, check_victim_earlier
        la      $v0, why_jumped
check_victim_return:
        jr      $ra

# neglected_duty: says which duty to capture forbids `path`, which is otherwise good.
#   Arguments: $a0 = number of squares in the path.
#   Result:    $v0 = reason.
neglected_duty:
        enter
        move    $s0, $a0
        lbu     $t0, path
        lbu     $t1, path+1
        subu    $t0, $t0, $t1
        abs     $t0, $t0
        la      $s1, why_no_capture     # $s1 = reason
        ble     $t0, 9, neglected_duty_return   # a step changes the index by 7 or 9
        move    $a0, $s0
        jal     find_path
        la      $s1, why_unfinished
        bgez    $v0, neglected_duty_return

        # Only Italian rules come here, and all their legal moves rank alike.
        li      $a0, 0
        jal     move_path
        move    $s2, $v0                # $s2 = a legal path
        move    $a0, $s2
        jal     count_victims
        move    $s3, $v0                # $s3 = the pieces that it takes
        move    $s4, $v1                # $s4 = the kings among them
        la      $a0, path
        jal     count_victims
        la      $s1, why_too_few
        blt     $v0, $s3, neglected_duty_return
        lbu     $t0, path
        lbu     $t0, board($t0)
        lbu     $t1, 0($s2)
        lbu     $t1, board($t1)
        la      $s1, why_by_man
        bne     $t0, $t1, neglected_duty_return
        la      $s1, why_few_kings
        blt     $v1, $s4, neglected_duty_return
        la      $s1, why_late_king
neglected_duty_return:
        move    $v0, $s1
        leave

# count_victims: counts what a chain of jumps would take.
#   Arguments: $a0 = path.
#   Result:    $v0 = pieces, $v1 = the kings among them.
count_victims:
        li      $v0, 0
        li      $v1, 0
count_victims_next:
        lbu     $t0, 0($a0)
        lbu     $t1, 1($a0)
        beq     $t1, NO_SQUARE, count_victims_return
        addu    $t0, $t0, $t1
        srl     $t0, $t0, 1
        lbu     $t0, board($t0)
        sge     $t0, $t0, KING
        addu    $v1, $v1, $t0
        addiu   $v0, $v0, 1
        addiu   $a0, $a0, 1
        j       count_victims_next
count_victims_return:
        jr      $ra
