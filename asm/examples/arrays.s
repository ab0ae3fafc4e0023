# Arrays: walk one with a pointer to add it up, then use an index to print it backwards.

        .data
numbers:        .word   12, -5, 40, 7, 23, 1
count:          .word   6
sum:            .asciiz "sum "
backwards:      .asciiz "\nbackwards"

        .text
        .globl  main
main:   la      $t0, numbers            # $t0 points at the current element.
        lw      $t1, count              # $t1 counts those that are left.
        li      $t2, 0                  # $t2 is the sum so far.
add_next:
        lw      $t3, 0($t0)
        add     $t2, $t2, $t3
        addiu   $t0, $t0, 4             # Addresses count bytes, and a word has four.
        addiu   $t1, $t1, -1
        bgtz    $t1, add_next

        la      $a0, sum
        li      $v0, 4                  # print_string
        syscall
        move    $a0, $t2
        li      $v0, 1                  # print_int
        syscall
        la      $a0, backwards
        li      $v0, 4
        syscall

        lw      $t1, count              # $t1 is now an index, i.
print_next:
        addiu   $t1, $t1, -1
        li      $a0, ' '
        li      $v0, 11                 # print_char
        syscall
        sll     $t0, $t1, 2             # numbers[i] lies 4 * i bytes past the label.
        lw      $a0, numbers($t0)
        li      $v0, 1
        syscall
        bgtz    $t1, print_next

        li      $a0, 10                 # A newline.
        li      $v0, 11
        syscall
        li      $v0, 10                 # exit
        syscall
