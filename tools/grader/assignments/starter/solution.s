# Reads two numbers and prints their greatest common divisor.

        .data
first:  .asciiz "First number: "
second: .asciiz "Second number: "
answer: .asciiz "The greatest common divisor is "

        .text
        .globl main
main:   la    $a0, first
        jal   ask
        move  $s0, $v0
        la    $a0, second
        jal   ask

        move  $a0, $s0
        move  $a1, $v0
        jal   gcd
        move  $s0, $v0

        la    $a0, answer
        li    $v0, 4            # print_string
        syscall
        move  $a0, $s0
        li    $v0, 1            # print_int
        syscall
        li    $a0, 10           # A newline
        li    $v0, 11           # print_char
        syscall
        li    $v0, 10           # exit
        syscall

# Prints the prompt at $a0, and returns the number that is typed.
ask:    li    $v0, 4            # print_string
        syscall
        li    $v0, 5            # read_int
        syscall
        jr    $ra

# Returns the greatest common divisor of $a0 and $a1, by Euclid's algorithm.
gcd:    beqz  $a1, found
        divu  $a0, $a1
        move  $a0, $a1
        mfhi  $a1
        b     gcd
found:  move  $v0, $a0
        jr    $ra
