# Recursion and the stack: read n, and print n factorial. Past 12, the result does not fit in 32 bits.

        .data
prompt: .asciiz "n, from 0 to 12:\n"

        .text
        .globl  main
main:   la      $a0, prompt
        li      $v0, 4                  # print_string
        syscall
        li      $v0, 5                  # read_int
        syscall

        move    $a0, $v0                # Arguments go in $a0 to $a3,
        jal     factorial
        move    $a0, $v0                # and a result comes back in $v0.
        li      $v0, 1                  # print_int
        syscall
        li      $a0, 10                 # A newline.
        li      $v0, 11                 # print_char
        syscall
        li      $v0, 10                 # exit
        syscall

# factorial($a0 = n) returns n! in $v0.
factorial:
        bgtz    $a0, recurse
        li      $v0, 1                  # 0! is 1, which ends the recursion.
        jr      $ra

recurse:
        addiu   $sp, $sp, -8            # The stack grows downward. Make room for two words:
        sw      $ra, 4($sp)             # the return address, which jal will overwrite,
        sw      $s0, 0($sp)             # and $s0, which our caller expects to find unchanged.
        move    $s0, $a0                # In turn, n is safe in $s0 during our own call.

        addiu   $a0, $a0, -1
        jal     factorial
        mul     $v0, $v0, $s0           # n! = (n - 1)! * n

        lw      $s0, 0($sp)
        lw      $ra, 4($sp)
        addiu   $sp, $sp, 8
        jr      $ra
