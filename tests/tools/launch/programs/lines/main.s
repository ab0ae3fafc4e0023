# Adds up numbers until a zero, and prints each sum.
        .globl  main
main:   li      $s0, 0
next:   li      $v0, 5
        syscall
        beqz    $v0, done
        addu    $s0, $s0, $v0
        move    $a0, $s0
        li      $v0, 1
        syscall
        li      $a0, '\n'
        li      $v0, 11
        syscall
        j       next
done:   li      $v0, 10
        syscall
