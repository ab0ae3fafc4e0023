# A walker starts in the middle of nine squares. The key a moves it left and d moves it right, but never off the
# line. The line is drawn at the start and after each of those keys. A q, or the end of the input, ends the program.
        .data
line:   .asciiz ".........\n"
key:    .space  2
        .text
        .globl  main
main:   li      $s0, 4
draw:   li      $t0, '@'
        sb      $t0, line($s0)
        la      $a0, line
        li      $v0, 4
        syscall
        li      $t0, '.'
        sb      $t0, line($s0)
read:   sb      $zero, key
        la      $a0, key
        li      $a1, 2
        li      $v0, 8
        syscall
        lbu     $t0, key
        beq     $t0, 'a', left
        beq     $t0, 'd', right
        beq     $t0, 'q', quit
        bnez    $t0, read
quit:   li      $v0, 10
        syscall
left:   beqz    $s0, draw
        addiu   $s0, $s0, -1
        j       draw
right:  beq     $s0, 8, draw
        addiu   $s0, $s0, 1
        j       draw
