# The smallest program: print a line and stop.
#
#     damips run hello.s

        .data                           # What follows goes in the data segment.
greeting:
        .asciiz "Hello, world!\n"       # The z adds the zero byte that ends a string.

        .text                           # What follows is instructions.
        .globl  main
main:   la      $a0, greeting           # A system call takes its argument in $a0,
        li      $v0, 4                  # and its number in $v0: 4 prints a string.
        syscall

        li      $v0, 10                 # 10 ends the program.
        syscall
