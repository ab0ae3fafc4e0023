# typed_move.s: reads a move from a typed line, and says what is wrong with a bad
# one. A "reason" is the address of that text, or 0 when nothing is wrong.

        .include "race.inc"

        .globl  typed_move

        .data
parse_reasons:  .word   0, why_column, why_row  # by the result of parse_path

why_no_squares: .asciiz "type the squares of a move, such as A2B3, or resign, or menu\n"
why_one_square: .asciiz "the square to reach is missing\n"
why_column:     .asciiz "each square starts with a letter from A to H\n"
why_row:        .asciiz "a number from 1 to 8 must follow the letter\n"
why_too_many:   .asciiz "a move has three jumps at most\n"
why_no_piece:   .asciiz "there is no piece on the first square\n"
why_not_yours:  .asciiz "that piece is your opponent's\n"
why_crooked:    .asciiz "pieces move only along diagonals\n"
why_too_far:    .asciiz "a step goes one square, and a jump two\n"
why_occupied:   .asciiz "the square to reach is taken\n"
why_step:       .asciiz "every leg of a chain must be a jump\n"
why_backwards:  .asciiz "jumps go only forward\n"
why_no_hurdle:  .asciiz "there is no piece to jump over\n"

        .text

# typed_move: turns `line` into a move of the side to move.
#   Result: $v0 = reason, or 0; $v1 = the move, if there is no reason.
typed_move:
        enter
        li      $t0, -1
        sw      $t0, path               # with NO_SQUARE past its end, a path is a move
        jal     parse_path
        sll     $v0, $v0, 2
        lw      $v0, parse_reasons($v0)
        bnez    $v0, typed_move_return
        move    $s0, $v1                # $s0 = number of squares
        move    $a0, $s0
        jal     check_start
        bnez    $v0, typed_move_return
        slti    $s1, $s0, 3             # $s1 = 1 if the only leg may be a step
        li      $s2, 1                  # $s2 = index of the leg's end
typed_move_leg:
        lbu     $a0, path-1($s2)
        lbu     $a1, path($s2)
        move    $a2, $s1
        jal     check_leg
        bnez    $v0, typed_move_return
        addiu   $s2, $s2, 1
        bne     $s2, $s0, typed_move_leg
typed_move_return:
        lw      $v1, path
        leave

# check_start: checks the length of `path`, and the piece that it moves.
#   Arguments: $a0 = number of squares in the path.
#   Result:    $v0 = reason, or 0.
check_start:
        la      $v0, why_no_squares
        beqz    $a0, check_start_return
        la      $v0, why_one_square
        beq     $a0, 1, check_start_return
        la      $v0, why_too_many
        bgt     $a0, 4, check_start_return
        lbu     $t0, path
        lbu     $t0, board($t0)
        la      $v0, why_no_piece
        beq     $t0, EMPTY, check_start_return
        lw      $t1, turn
        la      $v0, why_not_yours
        bne     $t0, $t1, check_start_return
        li      $v0, 0
check_start_return:
        jr      $ra

# check_leg: judges one step or jump of the side to move.
#   Arguments: $a0 = square to leave, $a1 = square to reach, $a2 = 1 if it may be a step.
#   Result:    $v0 = reason, or 0.
check_leg:
        srl     $t0, $a1, 3
        srl     $t1, $a0, 3
        subu    $t0, $t0, $t1           # $t0 = rows crossed, negative upwards
        andi    $t1, $a1, 7
        andi    $t2, $a0, 7
        subu    $t1, $t1, $t2
        abs     $t1, $t1                # $t1 = columns crossed
        abs     $t2, $t0
        la      $v0, why_crooked
        bne     $t1, $t2, check_leg_return
        beqz    $t1, check_leg_return
        la      $v0, why_too_far
        bgt     $t1, 2, check_leg_return
        beq     $t1, 2, check_leg_jump
        la      $v0, why_step
        beqz    $a2, check_leg_return
        j       check_leg_target
check_leg_jump:
        slt     $t0, $zero, $t0         # the side for which this is forward
        lw      $t1, turn
        la      $v0, why_backwards
        bne     $t0, $t1, check_leg_return
        addu    $t0, $a0, $a1
        srl     $t0, $t0, 1             # the square in between
        lbu     $t0, board($t0)
        la      $v0, why_no_hurdle
        beq     $t0, EMPTY, check_leg_return
check_leg_target:
        lbu     $t0, board($a1)
        la      $v0, why_occupied
        bne     $t0, EMPTY, check_leg_return
        li      $v0, 0
check_leg_return:
        jr      $ra
