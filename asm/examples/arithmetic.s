# Input and arithmetic: read two integers, and print their sum, product, quotient and remainder.

        .data
prompt:         .asciiz "Two integers, one a line:\n"
sum:            .asciiz "sum "
product:        .asciiz "product "
quotient:       .asciiz "quotient "
remainder:      .asciiz "remainder "

        .text
        .globl  main
main:   la      $a0, prompt
        li      $v0, 4                  # print_string
        syscall
        li      $v0, 5                  # read_int leaves its result in $v0,
        syscall
        move    $s0, $v0                # so move it away before the next call.
        li      $v0, 5
        syscall
        move    $s1, $v0

        la      $a0, sum
        add     $a1, $s0, $s1
        jal     show
        la      $a0, product
        mul     $a1, $s0, $s1
        jal     show

        beqz    $s1, done               # Nothing can be divided by zero.
        div     $s0, $s1                # One division gives two results:
        mflo    $a1                     # the quotient in lo,
        mfhi    $s2                     # and the remainder in hi.
        la      $a0, quotient
        jal     show
        la      $a0, remainder
        move    $a1, $s2
        jal     show

done:   li      $v0, 10                 # exit
        syscall

# show($a0 = string, $a1 = integer): prints both on one line.
show:   li      $v0, 4                  # print_string
        syscall
        move    $a0, $a1
        li      $v0, 1                  # print_int
        syscall
        li      $a0, 10                 # A newline.
        li      $v0, 11                 # print_char
        syscall
        jr      $ra                     # jal left the address to return to in $ra.
