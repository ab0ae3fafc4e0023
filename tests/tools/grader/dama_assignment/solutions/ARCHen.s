# Checkers in English, by the damips project: a correct solution unlike the model one.
#
# Choices: capturing is compulsory; there are no multiple captures and no kings. A move is four upper-case characters,
# read one by one, and the newline after it stays unread until the next move. The board is shown again after an error,
# but not after the winning move. It is an array of words: 1 for White, -1 for Black, so a side is also its direction.
#
# Functions: main runs the game, read_square reads, try_move judges and plays, can_capture searches, show draws.

        .data
cells:  .space  256                     # row * 8 + column, from A1
marks:  .asciiz "x o"
hello:  .asciiz "*** CHECKERS ***\nWhite (o) | Black (x)\nType a move such as B3A4.\n"
rule:   .asciiz "-----------------\n"
files:  .asciiz " A B C D E F G H \n\n"
row_end: .asciiz "| \n"
ask_w:  .asciiz "Mossa bianco: "
ask_b:  .asciiz "Black to move\n> "
no_way: .asciiz "\nThat move is not allowed.\n"
must:   .asciiz "\nYou have to capture.\n"
won_w:  .asciiz "\nGame over\nWinner: o\nThanks for playing"
won_b:  .asciiz "\nGame over\nWinner: x\nThanks for playing"

        .text
        .globl  main
main:   subu    $sp, $sp, 20
        sw      $ra, 0($sp)
        sw      $s0, 4($sp)
        sw      $s1, 8($sp)
        sw      $s2, 12($sp)
        sw      $s3, 16($sp)
        la      $a0, hello
        jal     say
        jal     set_up
        li      $s0, 1                  # side to move
turn:   jal     show
        la      $a0, ask_w
        bgtz    $s0, ask
        la      $a0, ask_b
ask:    jal     say
        jal     read_square
        move    $s1, $v0
        jal     read_square
        move    $s2, $v0
        move    $a0, $s0
        jal     can_capture
        move    $a3, $v0
        move    $a0, $s0
        move    $a1, $s1
        move    $a2, $s2
        jal     try_move
        beqz    $v0, played
        move    $a0, $v0
        jal     say
        b       turn
played: neg     $s0, $s0
        move    $a0, $s0
        jal     count
        bnez    $v0, turn
        la      $a0, won_w
        bltz    $s0, over
        la      $a0, won_b
over:   jal     say
        lw      $ra, 0($sp)
        lw      $s0, 4($sp)
        lw      $s1, 8($sp)
        lw      $s2, 12($sp)
        lw      $s3, 16($sp)
        addu    $sp, $sp, 20
        jr      $ra

# say(text)
say:    li      $v0, 4
        syscall
        jr      $ra

set_up: li      $t0, 0
su_one: div     $t1, $t0, 8
        add     $t2, $t1, $t0
        rem     $t2, $t2, 2
        beqz    $t2, su_next
        li      $t3, 1
        blt     $t1, 3, su_put
        li      $t3, -1
        blt     $t1, 5, su_next
su_put: mul     $t4, $t0, 4
        sw      $t3, cells($t4)
su_next: addi   $t0, $t0, 1
        blt     $t0, 64, su_one
        jr      $ra

# at(row, column): what stands there, or 9 off the board
at:     li      $v0, 9
        bgeu    $a0, 8, at_end
        bgeu    $a1, 8, at_end
        mul     $t0, $a0, 8
        add     $t0, $t0, $a1
        mul     $t0, $t0, 4
        lw      $v0, cells($t0)
at_end: jr      $ra

# count(side): its pieces
count:  li      $v0, 0
        li      $t0, 0
c_one:  lw      $t1, cells($t0)
        seq     $t1, $t1, $a0
        add     $v0, $v0, $t1
        addi    $t0, $t0, 4
        blt     $t0, 256, c_one
        jr      $ra

# read_square(): its index, or -1
read_square:
        li      $v0, 12
        syscall
        ble     $v0, 32, read_square
        sub     $t0, $v0, 65
        li      $v0, 12
        syscall
        sub     $t1, $v0, 49
        li      $v0, -1
        bgeu    $t0, 8, rs_end
        bgeu    $t1, 8, rs_end
        mul     $v0, $t1, 8
        add     $v0, $v0, $t0
rs_end: jr      $ra

# can_capture(side): 1 or 0
can_capture:
        subu    $sp, $sp, 20
        sw      $ra, 0($sp)
        sw      $s0, 4($sp)
        sw      $s1, 8($sp)
        sw      $s2, 12($sp)
        sw      $s3, 16($sp)
        move    $s0, $a0
        li      $s1, 0                  # row
cc_row: li      $s2, 0                  # column
cc_col: move    $a0, $s1
        move    $a1, $s2
        jal     at
        bne     $v0, $s0, cc_next
        li      $s3, -1                 # left, then right
cc_way: add     $a0, $s1, $s0
        add     $a1, $s2, $s3
        jal     at
        add     $t0, $v0, $s0
        bnez    $t0, cc_turn
        add     $a0, $s1, $s0
        add     $a0, $a0, $s0
        add     $a1, $s2, $s3
        add     $a1, $a1, $s3
        jal     at
        seq     $v0, $v0, $zero
        bnez    $v0, cc_end
cc_turn: addi   $s3, $s3, 2
        beq     $s3, 1, cc_way
cc_next: addi   $s2, $s2, 1
        blt     $s2, 8, cc_col
        addi    $s1, $s1, 1
        blt     $s1, 8, cc_row
        li      $v0, 0
cc_end: lw      $ra, 0($sp)
        lw      $s0, 4($sp)
        lw      $s1, 8($sp)
        lw      $s2, 12($sp)
        lw      $s3, 16($sp)
        addu    $sp, $sp, 20
        jr      $ra

# try_move(side, from, to, must capture): 0 once played, or a message
try_move:
        la      $v0, no_way
        bltz    $a1, tm_end
        bltz    $a2, tm_end
        mul     $t0, $a1, 4
        mul     $t1, $a2, 4
        lw      $t2, cells($t0)
        bne     $t2, $a0, tm_end
        lw      $t2, cells($t1)
        bnez    $t2, tm_end
        div     $t2, $a2, 8
        div     $t3, $a1, 8
        sub     $t2, $t2, $t3
        mul     $t2, $t2, $a0           # rows forward
        rem     $t3, $a2, 8
        rem     $t4, $a1, 8
        sub     $t3, $t3, $t4
        abs     $t3, $t3
        bne     $t2, $t3, tm_end
        beq     $t2, 2, tm_jump
        bne     $t2, 1, tm_end
        la      $v0, must
        bnez    $a3, tm_end
        b       tm_play
tm_jump: add    $t2, $t0, $t1
        div     $t2, $t2, 2
        lw      $t3, cells($t2)
        add     $t3, $t3, $a0
        bnez    $t3, tm_end
        sw      $zero, cells($t2)
tm_play: sw     $zero, cells($t0)
        sw      $a0, cells($t1)
        li      $v0, 0
tm_end: jr      $ra

show:   subu    $sp, $sp, 12
        sw      $ra, 0($sp)
        sw      $s0, 4($sp)
        sw      $s1, 8($sp)
        li      $a0, 10
        li      $v0, 11
        syscall
        la      $a0, rule
        jal     say
        li      $s0, 7
sh_row: addi    $a0, $s0, 1
        li      $v0, 1
        syscall
        li      $a0, 32
        li      $v0, 11
        syscall
        li      $s1, 0
sh_col: li      $a0, 124
        li      $v0, 11
        syscall
        move    $a0, $s0
        move    $a1, $s1
        jal     at
        addi    $t0, $v0, 1
        lb      $a0, marks($t0)
        li      $v0, 11
        syscall
        addi    $s1, $s1, 1
        blt     $s1, 8, sh_col
        la      $a0, row_end
        jal     say
        addi    $s0, $s0, -1
        bgez    $s0, sh_row
        la      $a0, rule
        jal     say
        la      $a0, files
        jal     say
        lw      $ra, 0($sp)
        lw      $s0, 4($sp)
        lw      $s1, 8($sp)
        addu    $sp, $sp, 12
        jr      $ra
