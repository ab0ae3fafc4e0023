# A simple compiler's code, which keeps everything on the stack: Collatz steps of 1 to 100.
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
kernel: addiu   $sp, $sp, -24
        sw      $fp, 20($sp)
        move    $fp, $sp
        sw      $a0, 0($fp)             # count
        sw      $zero, 4($fp)           # steps
again:  li      $t0, 100
        sw      $t0, 8($fp)             # start
number: lw      $t0, 8($fp)
        sw      $t0, 12($fp)            # n
while:  lw      $t0, 12($fp)            # while (n != 1)
        addiu   $sp, $sp, -4
        sw      $t0, 0($sp)
        li      $t0, 1
        lw      $t1, 0($sp)
        addiu   $sp, $sp, 4
        sne     $t0, $t1, $t0
        beqz    $t0, done
        lw      $t0, 12($fp)            # if (n & 1)
        addiu   $sp, $sp, -4
        sw      $t0, 0($sp)
        li      $t0, 1
        lw      $t1, 0($sp)
        addiu   $sp, $sp, 4
        and     $t0, $t1, $t0
        beqz    $t0, even
        li      $t0, 3                  # n = 3 * n + 1
        addiu   $sp, $sp, -4
        sw      $t0, 0($sp)
        lw      $t0, 12($fp)
        lw      $t1, 0($sp)
        addiu   $sp, $sp, 4
        mul     $t0, $t1, $t0
        addiu   $sp, $sp, -4
        sw      $t0, 0($sp)
        li      $t0, 1
        lw      $t1, 0($sp)
        addiu   $sp, $sp, 4
        add     $t0, $t1, $t0
        sw      $t0, 12($fp)
        j       counted
even:   lw      $t0, 12($fp)            # n = n >> 1
        addiu   $sp, $sp, -4
        sw      $t0, 0($sp)
        li      $t0, 1
        lw      $t1, 0($sp)
        addiu   $sp, $sp, 4
        srav    $t0, $t1, $t0
        sw      $t0, 12($fp)
counted: lw     $t0, 4($fp)
        addiu   $t0, $t0, 1
        sw      $t0, 4($fp)
        j       while
done:   lw      $t0, 8($fp)
        addiu   $t0, $t0, -1
        sw      $t0, 8($fp)
        bgtz    $t0, number
        lw      $t0, 0($fp)
        addiu   $t0, $t0, -1
        sw      $t0, 0($fp)
        bgtz    $t0, again
        lw      $v0, 4($fp)
        lw      $fp, 20($sp)
        addiu   $sp, $sp, 24
        jr      $ra
