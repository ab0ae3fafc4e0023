# Reads a count from 1 to 100 and that many numbers, and prints the largest.
        .data
numbers:
        .space  400
        .text
        .globl  main
main:   li      $v0, 5
        syscall
        move    $a1, $v0
        la      $t0, numbers
        move    $t1, $a1
read:   li      $v0, 5
        syscall
        sw      $v0, 0($t0)
        addiu   $t0, $t0, 4
        addiu   $t1, $t1, -1
        bgtz    $t1, read
        la      $a0, numbers
        jal     largest
        move    $a0, $v0
        jal     print_line
        li      $v0, 10
        syscall
