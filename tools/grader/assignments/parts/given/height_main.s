# Prints the heights of three trees. A node is the addresses of its left and right children, or 0 for none.
        .data
leaf:   .word   0, 0
twig:   .word   0, leaf
root:   .word   twig, leaf
        .text
        .globl  main
main:
        li      $a0, 0
        jal     height
        move    $a0, $v0
        jal     print_line
        la      $a0, leaf
        jal     height
        move    $a0, $v0
        jal     print_line
        la      $a0, root
        jal     height
        move    $a0, $v0
        jal     print_line
        li      $v0, 10
        syscall
