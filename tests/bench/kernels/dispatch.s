# Indirect jumps: an interpreter runs 1000 random bytecodes through a jump table, 8 times.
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
kernel: la      $t8, code
        la      $t9, table
        li      $t0, 12345
        li      $t1, 1103515245
        move    $t2, $t8
        addiu   $t3, $t8, 1000
fill:   mul     $t0, $t0, $t1
        addiu   $t0, $t0, 12345
        srl     $t4, $t0, 29
        sb      $t4, 0($t2)
        addiu   $t2, $t2, 1
        bne     $t2, $t3, fill
        li      $t4, 8
        sb      $t4, 0($t2)
        li      $v0, 1
        li      $v1, 2
        sll     $a0, $a0, 3
again:  move    $t2, $t8
fetch:  lbu     $t4, 0($t2)
        addiu   $t2, $t2, 1
        sll     $t4, $t4, 2
        addu    $t4, $t4, $t9
        lw      $t4, 0($t4)
        jr      $t4
do_add: addu    $v0, $v0, $v1
        j       fetch
do_sub: subu    $v1, $v1, $v0
        j       fetch
do_xor: xor     $v0, $v0, $v1
        j       fetch
do_inc: addiu   $v0, $v0, 7
        j       fetch
do_mix: srl     $t0, $v0, 3
        xor     $v1, $v1, $t0
        j       fetch
do_mul: mul     $v0, $v0, $t1
        j       fetch
do_swap: move   $t0, $v0
        move    $v0, $v1
        move    $v1, $t0
        j       fetch
do_not: nor     $v1, $v1, $zero
        j       fetch
do_end: addiu   $a0, $a0, -1
        bgtz    $a0, again
        jr      $ra

        .data
table:  .word   do_add, do_sub, do_xor, do_inc, do_mix, do_mul, do_swap, do_not, do_end
code:   .space  1001
