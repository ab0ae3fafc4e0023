# Pointer chasing on the heap: 300 nodes, each from sbrk, get random keys and are linked in order.
# Reads a repeat count, calls kernel(count, allocate) and prints its checksum.

        .text
        .globl  main
main:   li      $v0, 5
        syscall
        move    $a0, $v0
        la      $a1, allocate
        jal     kernel
        move    $a0, $v0
        li      $v0, 1
        syscall
        li      $v0, 10
        syscall

        .globl  kernel
kernel: addiu   $sp, $sp, -24
        sw      $ra, 0($sp)
        sw      $s0, 4($sp)
        sw      $s1, 8($sp)
        sw      $s2, 12($sp)
        sw      $s3, 16($sp)
        move    $s0, $a0
        move    $s3, $a1
        li      $s1, 0                  # the list; a node is a link, then a key
        li      $s2, 300
grow:   li      $a0, 8
        jalr    $s3
        sw      $s1, 0($v0)
        move    $s1, $v0
        addiu   $s2, $s2, -1
        bgtz    $s2, grow
        li      $v0, 0
        li      $t8, 12345
        li      $t9, 1103515245
        la      $t4, sorted
again:  sw      $zero, 0($t4)
take:   mul     $t8, $t8, $t9
        addiu   $t8, $t8, 12345
        srl     $t0, $t8, 16
        move    $t2, $t4
walk:   move    $t1, $t2
        lw      $t2, 0($t1)
        beqz    $t2, insert
        lw      $t3, 4($t2)
        blt     $t3, $t0, walk
insert: lw      $t3, 0($s1)
        sw      $t2, 0($s1)
        sw      $t0, 4($s1)
        sw      $s1, 0($t1)
        move    $s1, $t3
        bnez    $s1, take
        lw      $s1, 0($t4)
        lw      $t0, 4($s1)
        addu    $v0, $v0, $t0
        addiu   $s0, $s0, -1
        bgtz    $s0, again
        lw      $ra, 0($sp)
        lw      $s0, 4($sp)
        lw      $s1, 8($sp)
        lw      $s2, 12($sp)
        lw      $s3, 16($sp)
        addiu   $sp, $sp, 24
        jr      $ra

allocate: li    $v0, 9
        syscall
        jr      $ra

        .data
sorted: .word   0
