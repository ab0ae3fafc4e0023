# Prints the height of a tree that leans to the right.
        .data
fourth: .word   0, 0
third:  .word   fourth, 0
second: .word   0, third
first:  .word   fourth, second
        .text
        .globl  main
main:
        la      $a0, first
        jal     height
        move    $a0, $v0
        jal     print_line
        li      $v0, 10
        syscall
