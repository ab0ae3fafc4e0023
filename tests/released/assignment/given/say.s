        .text
        .globl  say
say:    li      $v0, 4
        syscall
        jr      $ra
