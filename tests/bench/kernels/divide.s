# Division and remainder: Euclid's algorithm and a quotient, on 1000 random pairs.
# Reads a repeat count, calls kernel(count) and prints its checksum.

        .text
        .globl  main
main:   li      $v0, 5
        syscall
        move    $a0, $v0
        jal     kernel
        move    $a0, $v0
        li      $v0, 1
        syscall
        li      $v0, 10
        syscall

        .globl  kernel
kernel: li      $v0, 0
        li      $t8, 12345
        li      $t9, 1103515245
again:  li      $t7, 1000
pair:   mul     $t8, $t8, $t9
        addiu   $t8, $t8, 12345
        srl     $t0, $t8, 1
        srl     $t1, $t8, 18
        addiu   $t1, $t1, 1
        div     $t2, $t8, $t1
        addu    $v0, $v0, $t2
euclid: remu    $t2, $t0, $t1
        move    $t0, $t1
        move    $t1, $t2
        bnez    $t1, euclid
        addu    $v0, $v0, $t0
        addiu   $t7, $t7, -1
        bgtz    $t7, pair
        addiu   $a0, $a0, -1
        bgtz    $a0, again
        jr      $ra
