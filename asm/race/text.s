        .globl  text_main
text_main:
        li      $a0, 1
        jal     computer_move
        li      $v0, 10
        syscall
