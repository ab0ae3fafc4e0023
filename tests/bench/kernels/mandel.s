# Single-precision compare-and-branch: the Mandelbrot set on 24 by 16 points, to 32 steps.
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
        la      $t0, numbers
        lwc1    $f16, 0($t0)            # the distance between points
        lwc1    $f18, 4($t0)            # the square of the escape radius
again:  li      $t1, -8
row:    mtc1    $t1, $f2
        cvt.s.w $f2, $f2
        mul.s   $f2, $f2, $f16
        li      $t0, -16
point:  mtc1    $t0, $f0
        cvt.s.w $f0, $f0
        mul.s   $f0, $f0, $f16
        mov.s   $f4, $f0
        mov.s   $f6, $f2
        li      $t2, 32
step:   mul.s   $f8, $f4, $f4
        mul.s   $f10, $f6, $f6
        add.s   $f12, $f8, $f10
        c.lt.s  $f18, $f12
        bc1t    escaped
        mul.s   $f6, $f4, $f6
        add.s   $f6, $f6, $f6
        add.s   $f6, $f6, $f2
        sub.s   $f4, $f8, $f10
        add.s   $f4, $f4, $f0
        addiu   $t2, $t2, -1
        bgtz    $t2, step
escaped: addu   $v0, $v0, $t2
        addiu   $t0, $t0, 1
        blt     $t0, 8, point
        addiu   $t1, $t1, 1
        blt     $t1, 8, row
        addiu   $a0, $a0, -1
        bgtz    $a0, again
        jr      $ra

        .data
numbers: .float 0.125, 4.0
