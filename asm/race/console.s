# console.s: text mode's input and output.

        .include "race.inc"

        .globl  line, read_line, line_is, print_text, print_name, print_move, print_board

        .data
line:           .space  84              # MAX_LINE characters, CR and NUL
character:      .byte   0
square_marks:   .ascii  "ox "           # by what a square holds
top_text:       .asciiz "  -----------------\n"
bottom_text:    .asciiz "  -----------------\n   A B C D E F G H\n"

        .text

# read_line: reads a line into `line` as a string, without its line end or spaces
# at its ends. The end of the input ends the program. The read call is the one
# that every dialect lets a program see that end by.
#   Result: $v0 = 1 if it was over MAX_LINE characters and is cut, otherwise 0.
read_line:
        li      $t0, 0                  # $t0 = characters read
        li      $t1, 0                  # $t1 = that count, less a CR at the end
        li      $t2, 0                  # $t2 = characters kept
        li      $t3, 0                  # $t3 = that count, less blanks at the end
read_line_next:
        li      $a0, 0                  # standard input
        la      $a1, character
        li      $a2, 1
        li      $v0, 14                 # read
        syscall
        blez    $v0, read_line_no_more
        lbu     $t4, character
        beq     $t4, '\n', read_line_end
        addiu   $t0, $t0, 1
        beq     $t4, '\r', read_line_blank
        move    $t1, $t0
        beq     $t4, ' ', read_line_blank
        bgt     $t0, MAX_LINE, read_line_next
        addiu   $t3, $t2, 1
        bnez    $t4, read_line_keep
        li      $t4, 127                # a NUL would cut the string short
        j       read_line_keep
read_line_blank:
        beqz    $t2, read_line_next
        bgt     $t0, MAX_LINE, read_line_next
read_line_keep:
        sb      $t4, line($t2)
        addiu   $t2, $t2, 1
        j       read_line_next
read_line_no_more:
        bnez    $t0, read_line_end      # a last line that has no newline
        li      $v0, 10                 # exit
        syscall
read_line_end:
        sb      $zero, line($t3)
        li      $t0, MAX_LINE
        sltu    $v0, $t0, $t1
        jr      $ra

# line_is: tells whether `line` is a word, in either case.
#   Arguments: $a0 = the word, in lower case.
#   Result:    $v0 = 1 or 0.
line_is:
        la      $t0, line
line_is_next:
        lbu     $t1, 0($a0)
        lbu     $t2, 0($t0)
        sltiu   $v0, $t2, 1
        beqz    $t1, line_is_return
        addiu   $a0, $a0, 1
        addiu   $t0, $t0, 1
        ori     $t2, $t2, 0x20
        beq     $t1, $t2, line_is_next
        li      $v0, 0
line_is_return:
        jr      $ra

# print_text: prints a string.
#   Arguments: $a0 = string. No result.
print_text:
        li      $v0, 4                  # print_string
        syscall
        jr      $ra

# print_name: prints a side's name, and a string after it.
#   Arguments: $a0 = side, $a1 = string. No result.
print_name:
        enter
        move    $s0, $a1
        jal     name_of
        move    $a0, $v0
        jal     print_text
        move    $a0, $s0
        jal     print_text
        leave

# print_move: prints a move, such as C8E6, and a newline.
#   Arguments: $a0 = move. No result.
print_move:
        move    $t0, $a0                # $t0 = the rest of the path
        li      $v0, 11                 # print_char, here and below
print_move_square:
        andi    $a0, $t0, 7
        addiu   $a0, $a0, 'A'
        syscall
        andi    $t1, $t0, 56
        srl     $t1, $t1, 3
        li      $a0, '8'
        subu    $a0, $a0, $t1
        syscall
        srl     $t0, $t0, 8
        or      $t0, $t0, 0xff000000    # NO_SQUARE comes in at the top
        bne     $t0, -1, print_move_square
        li      $a0, '\n'
        syscall
        jr      $ra

# print_board: draws the board, with its frame and letters.
#   No arguments and no result.
print_board:
        la      $a0, top_text
        li      $v0, 4                  # print_string
        syscall
        li      $v0, 11                 # print_char, here and below
        li      $t0, 0                  # $t0 = square
        li      $t1, '8'                # $t1 = its row
print_board_row:
        move    $a0, $t1
        syscall
        li      $a0, ' '
        syscall
print_board_square:
        li      $a0, '|'
        syscall
        lbu     $t2, board($t0)
        lbu     $a0, square_marks($t2)
        syscall
        addiu   $t0, $t0, 1
        andi    $t2, $t0, 7
        bnez    $t2, print_board_square
        li      $a0, '|'
        syscall
        li      $a0, '\n'
        syscall
        addiu   $t1, $t1, -1
        blt     $t0, 64, print_board_row
        la      $a0, bottom_text
        j       print_text
