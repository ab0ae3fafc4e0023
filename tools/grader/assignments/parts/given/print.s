# print_line(number): prints it, and a newline.
        .text
        .globl  print_line
print_line:
        li      $v0, 1
        syscall
        li      $a0, 10                 # A newline
        li      $v0, 11
        syscall
        jr      $ra
