# rules.s: the board, and the moves that can be made on it. Whose turn it is
# belongs to match.s.

        .include "race.inc"

        .globl  board, top_squares, reset_board, list_moves, move_piece, has_crossed
        .globl  move_length, move_square, move_target, path_of

        .data
        .align  2
board:          .byte   EMPTY:64        # SIDE_O, SIDE_X or EMPTY for each square
# The squares that SIDE_O must fill; 63 minus each is one that SIDE_X must.
top_squares:    .byte   0, 2, 4, 6, 9, 11, 13, 15
move_path:      .word   0, -1           # the bytes of a move, and NO_SQUARE after the longest

        .text

# reset_board: puts the pieces on their starting squares.
#   No arguments and no result.
reset_board:
        li      $t0, 64
        li      $t1, EMPTY
reset_board_clear:
        addiu   $t0, $t0, -1
        sb      $t1, board($t0)
        bgtz    $t0, reset_board_clear
        li      $t1, SIDE_X
        li      $t2, SIDE_O
reset_board_place:
        lbu     $t3, top_squares($t0)
        sb      $t1, board($t3)
        xori    $t3, $t3, 63
        sb      $t2, board($t3)
        addiu   $t0, $t0, 1
        blt     $t0, 8, reset_board_place
        jr      $ra

# has_crossed: tells whether a side fills the other's starting squares.
#   Arguments: $a0 = side.
#   Result:    $v0 = 1 or 0.
has_crossed:
        mul     $t2, $a0, 63            # $t2 = what turns a top square into this side's
        li      $t0, 0
        li      $v0, 0
has_crossed_next:
        lbu     $t1, top_squares($t0)
        xor     $t1, $t1, $t2
        lbu     $t1, board($t1)
        bne     $t1, $a0, has_crossed_return
        addiu   $t0, $t0, 1
        blt     $t0, 8, has_crossed_next
        li      $v0, 1
has_crossed_return:
        jr      $ra

# list_moves: lists every legal move of a side, by starting square. A chain and
# each of its beginnings are separate moves, and two chains may share a target.
#   Arguments: $a0 = side, $a1 = an aligned buffer of MOVE_LIST_SIZE bytes.
#   Result:    $v0 = the number of moves stored there, a word each.
list_moves:
        enter
        move    $s0, $a0                # $s0 = side
        move    $s1, $a1                # $s1 = start of the list
        move    $s2, $a1                # $s2 = its end
        sll     $s3, $a0, 4
        addiu   $s3, $s3, -8            # $s3 = one row forward
        li      $s4, 0                  # $s4 = square
list_moves_square:
        lbu     $t0, board($s4)
        bne     $t0, $s0, list_moves_next
        move    $a0, $s2
        move    $a1, $s4
        jal     add_steps
        move    $a0, $v0
        move    $a1, $s4
        li      $a2, 0
        move    $a3, $s3
        jal     add_jumps
        move    $s2, $v0
list_moves_next:
        addiu   $s4, $s4, 1
        blt     $s4, 64, list_moves_square
        subu    $v0, $s2, $s1
        srl     $v0, $v0, 2
        leave

# add_step: for add_steps, adds the step by this offset if it can be made.
        .macro  add_step(%offset)
        addiu   $t0, $a1, %offset
        bgeu    $t0, 64, skip           # unsigned: also below 0
        lbu     $t1, board($t0)
        bne     $t1, EMPTY, skip
        sll     $t0, $t0, 8
        or      $t0, $t0, $t3
        sw      $t0, 0($v0)
        addiu   $v0, $v0, 4
skip:
        .end_macro

# add_steps: adds the steps of one piece to a list.
#   Arguments: $a0 = end of the list, $a1 = square.
#   Result:    $v0 = its new end.
add_steps:
        move    $v0, $a0
        andi    $t2, $a1, 7             # $t2 = column
        lui     $t3, 0xffff
        or      $t3, $t3, $a1           # $t3 = the move, but for its target
        beqz    $t2, add_steps_right
        add_step(-9)
        add_step(7)
        beq     $t2, 7, add_steps_return
add_steps_right:
        add_step(-7)
        add_step(9)
add_steps_return:
        jr      $ra

# add_jumps: adds to a list every chain that goes on from a path. Jumps only go
# forward, so the piece never meets the square that it left.
#   Arguments: $a0 = end of the list, $a1 = the path, with zeros past its end,
#              $a2 = the bit where its last square starts, $a3 = one row forward.
#   Result:    $v0 = the new end of the list.
add_jumps:
        enter
        move    $v0, $a0
        move    $s0, $a1                # $s0 = path
        srlv    $s1, $a1, $a2           # $s1 = its last square
        addiu   $s2, $a2, 8             # $s2 = the bit where the next one goes
        move    $s3, $a3                # $s3 = one row forward
        li      $s4, -1                 # $s4 = one column left, then right
add_jumps_try:
        andi    $t0, $s1, 7
        addu    $t0, $t0, $s4
        addu    $t0, $t0, $s4
        bgeu    $t0, 8, add_jumps_next
        addu    $t0, $s3, $s4
        addu    $t1, $s1, $t0           # $t1 = the square jumped
        addu    $t2, $t1, $t0           # $t2 = the square reached
        bgeu    $t2, 64, add_jumps_next
        lbu     $t0, board($t1)
        beq     $t0, EMPTY, add_jumps_next
        lbu     $t0, board($t2)
        bne     $t0, EMPTY, add_jumps_next

        sllv    $a1, $t2, $s2
        or      $a1, $a1, $s0
        li      $t0, -256
        sllv    $t0, $t0, $s2           # NO_SQUARE in the bytes after it
        or      $t0, $t0, $a1
        sw      $t0, 0($v0)
        addiu   $v0, $v0, 4
        beq     $s2, 24, add_jumps_next # the third jump is the last
        move    $a0, $v0
        move    $a2, $s2
        move    $a3, $s3
        jal     add_jumps
add_jumps_next:
        addiu   $s4, $s4, 2
        beq     $s4, 1, add_jumps_try
        leave

# move_piece: moves a piece on the board, whatever the rules say.
#   Arguments: $a0 = square to leave, $a1 = square to reach. No result.
move_piece:
        lbu     $t0, board($a0)
        li      $t1, EMPTY
        sb      $t1, board($a0)
        sb      $t0, board($a1)
        jr      $ra

# move_length: counts the squares of a move: 2 for a step or one jump, up to 4.
#   Arguments: $a0 = move.
#   Result:    $v0 = the count.
move_length:
        not     $t0, $a0
        clz     $t0, $t0
        srl     $t0, $t0, 3             # the bytes that hold NO_SQUARE
        li      $v0, 4
        subu    $v0, $v0, $t0
        jr      $ra

# move_square: gives one square of a move.
#   Arguments: $a0 = move, $a1 = index, from 0 for the start to 3.
#   Result:    $v0 = the square, or NO_SQUARE past the end.
move_square:
        sll     $t0, $a1, 3
        srlv    $v0, $a0, $t0
        andi    $v0, $v0, 255
        jr      $ra

# move_target: gives the square where a move ends.
#   Arguments: $a0 = move.
#   Result:    $v0 = the square.
move_target:
        not     $t0, $a0
        clz     $t0, $t0
        andi    $t0, $t0, 24            # the bits that hold NO_SQUARE
        sllv    $v0, $a0, $t0
        srl     $v0, $v0, 24
        jr      $ra

# path_of: gives a move as the shared code takes it.
#   Arguments: $a0 = move.
#   Result:    $v0 = the address of its path, which lasts until the next call.
path_of:
        la      $v0, move_path
        sw      $a0, ($v0)
        jr      $ra
