# Strings: read a line, and print it in capitals. A string is an array of bytes that ends with a zero.

        .data
prompt: .asciiz "A line of text:\n"
line:   .space  81                      # Room for 80 characters and the zero.

        .text
        .globl  main
main:   la      $a0, prompt
        li      $v0, 4                  # print_string
        syscall
        la      $a0, line               # read_string takes a buffer
        li      $a1, 81                 # and its size. It keeps the newline.
        li      $v0, 8
        syscall

        la      $t0, line               # $t0 points at the current character.
check:  lbu     $t1, 0($t0)             # lbu loads one byte, where lw would load four.
        beqz    $t1, done
        blt     $t1, 'a', next          # Only a to z change.
        bgt     $t1, 'z', next
        addiu   $t1, $t1, -32           # In ASCII, a capital is 32 below its small letter.
        sb      $t1, 0($t0)
next:   addiu   $t0, $t0, 1
        j       check

done:   la      $a0, line
        li      $v0, 4
        syscall
        li      $v0, 10                 # exit
        syscall
