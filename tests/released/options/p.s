        .data
text:   .asciiz "forty-two\n"
        .text
        .globl  main
main:   la      $a0, text
        li      $v0, 4
        syscall
other:  li      $v0, 10
        syscall
