# Prints a greeting.
.data
text:   .asciiz "Hello, MIPS!\n"

.text
main:   la      $a0, text       # The address of the string.
        li      $v0, 4          # System call 4 prints a string.
        syscall
        li      $v0, 10         # System call 10 ends the program.
        syscall
