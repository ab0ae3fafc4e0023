# Fills a 32x32 matrix of words with 0 to 1023, and prints what `sum` makes of it.
        .data
matrix: .space  4096

        .text
        .globl  main
main:   la      $a0, matrix
        move    $t0, $a0
        li      $t1, 0
        li      $t2, 1024
fill:   sw      $t1, 0($t0)
        addiu   $t1, $t1, 1
        addiu   $t0, $t0, 4
        bne     $t1, $t2, fill

        jal     sum
        move    $a0, $v0
        li      $v0, 1
        syscall
        li      $v0, 10
        syscall
