# marks.inc: the marks on the squares, and the keyboard's cursor. A change shows
# at the next refresh_board.

        .globl  clear_marks, mark_square, mark_path, marks_of
        .globl  cursor, cursor_shown, move_cursor

        .data
cursor:         .word   43              # a square: D3 at first
cursor_shown:   .word   0
marks:          .half   0:64

        .text

# clear_marks: takes some marks off every square.
#   $a0 = the marks
clear_marks:
        not     $t0, $a0
        li      $t1, 126
clear_marks_square:
        lhu     $t2, marks($t1)
        and     $t2, $t2, $t0
        sh      $t2, marks($t1)
        addiu   $t1, $t1, -2
        bgez    $t1, clear_marks_square
        jr      $ra

# mark_square: adds marks to a square.
#   $a0 = the square, or NO_SQUARE for nothing, $a1 = the marks
mark_square:
        beq     $a0, NO_SQUARE, mark_square_return
        sll     $t0, $a0, 1
        lhu     $t1, marks($t0)
        or      $t1, $t1, $a1
        sh      $t1, marks($t0)
mark_square_return:
        jr      $ra

# mark_path: adds marks to each square of a path.
#   $a0 = its address, $a1 = the marks
mark_path:
        enter
        move    $s0, $a0
        move    $s1, $a1
mark_path_square:
        lbu     $a0, ($s0)
        beq     $a0, NO_SQUARE, mark_path_return
        move    $a1, $s1
        jal     mark_square
        addiu   $s0, $s0, 1
        j       mark_path_square
mark_path_return:
        leave

# marks_of: the marks of a square.
#   $a0 = the square, or NO_SQUARE, which has none
#   $v0 = the marks
marks_of:
        li      $v0, 0
        beq     $a0, NO_SQUARE, marks_of_return
        sll     $t0, $a0, 1
        lhu     $v0, marks($t0)
marks_of_return:
        jr      $ra

# move_cursor: lets an arrow key show the cursor or, once it shows, move it.
#   $a0 = a key
#   $v0 = 1 if it is an arrow, or else 0
move_cursor:
        addiu   $t0, $a0, -KEY_UP       # bit 0 is for down or right, and bit 1 for across
        sltiu   $v0, $t0, 4
        beqz    $v0, move_cursor_return
        lw      $t1, cursor_shown
        sw      $v0, cursor_shown
        beqz    $t1, move_cursor_return
        lw      $t1, board_turned
        xor     $t1, $t1, $t0
        andi    $t1, $t1, 1
        sll     $t1, $t1, 1
        addiu   $t1, $t1, -1            # $t1 = -1 or 1
        lw      $t2, cursor
        srl     $t3, $t2, 3             # $t3 = the row or column that changes
        li      $t4, 8                  # $t4 = squares from one to the next
        blt     $t0, 2, move_cursor_step
        andi    $t3, $t2, 7
        li      $t4, 1
move_cursor_step:
        addu    $t3, $t3, $t1
        bgeu    $t3, 8, move_cursor_return
        mul     $t4, $t4, $t1
        addu    $t2, $t2, $t4
        sw      $t2, cursor
move_cursor_return:
        jr      $ra
