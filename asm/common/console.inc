# console.inc: text mode's input and output.

        .globl  line, read_line, line_is, path, parse_path
        .globl  print_text, print_number, print_square, print_path, print_board

        .data
line:           .space  84              # MAX_LINE characters, CR and NUL
        .align  2
path:           .space  44              # as many squares as a line can name, and the end
character:      .byte   0
square_marks:   .ascii  "ox  OX"        # by what a square holds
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

# parse_path: fills `path` with the squares that `line` names.
#   Result: $v0 = BAD_COLUMN, BAD_ROW or 0; $v1 = number of squares found.
parse_path:
        li      $v1, 0
        la      $t0, line               # $t0 = place in it
parse_path_next:
        lbu     $v0, 0($t0)
        beqz    $v0, parse_path_return
        addiu   $t0, $t0, 1
        beq     $v0, ' ', parse_path_next
        beq     $v0, '-', parse_path_next
        beq     $v0, '\r', parse_path_next

        ori     $t1, $v0, 0x20          # lower case
        subu    $t1, $t1, 'a'           # $t1 = column
        li      $v0, BAD_COLUMN
        bgeu    $t1, 8, parse_path_return
        lbu     $t2, 0($t0)
        addiu   $t0, $t0, 1
        li      $t3, '8'
        subu    $t2, $t3, $t2           # $t2 = row, 0 at the top
        li      $v0, BAD_ROW
        bgeu    $t2, 8, parse_path_return

        sll     $t2, $t2, 3
        addu    $t2, $t2, $t1
        sb      $t2, path($v1)
        addiu   $v1, $v1, 1
        j       parse_path_next
parse_path_return:
        li      $t0, NO_SQUARE
        sb      $t0, path($v1)
        jr      $ra

# print_text: prints a string.
#   Arguments: $a0 = string. No result.
print_text:
        li      $v0, 4                  # print_string
        syscall
        jr      $ra

# print_number: prints a number, and a string after it.
#   Arguments: $a0 = number, $a1 = string. No result.
print_number:
        li      $v0, 1                  # print_int
        syscall
        move    $a0, $a1
        j       print_text

# print_square: prints a square's name, such as C8.
#   Arguments: $a0 = square. No result.
print_square:
        srl     $t1, $a0, 3
        andi    $a0, $a0, 7
        addiu   $a0, $a0, 'A'
        li      $v0, 11                 # print_char
        syscall
        li      $a0, '8'
        subu    $a0, $a0, $t1
        syscall
        jr      $ra

# print_path: prints a path, such as C8E6, with nothing after it.
#   Arguments: $a0 = its address. No result.
print_path:
        enter
        move    $s0, $a0
print_path_square:
        lbu     $a0, ($s0)
        beq     $a0, NO_SQUARE, print_path_return
        jal     print_square
        addiu   $s0, $s0, 1
        j       print_path_square
print_path_return:
        leave

# print_board: draws the board, with its frame and letters.
#   Arguments: $a0 = its address. No result.
print_board:
        move    $t3, $a0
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
        addu    $t2, $t3, $t0
        lbu     $t2, ($t2)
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
