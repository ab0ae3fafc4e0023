# spim: each key interrupts with 0x800 in Cause, and a ready transmitter with 0x400
main:   move $s7, $ra
        lui $s0, 0xffff
        li $s2, 10
        li $t0, 0x0c01
        mtc0 $t0, $12
        li $t0, 2
        sw $t0, 0($s0)
keys:   bne $s1, $s2, keys
        sw $t0, 8($s0)
ready:  lw $t0, 8($s0)
        andi $t0, $t0, 2
        bnez $t0, ready
        jr $s7
show:   li $v0, 1
        syscall
        li $a0, 10
        li $v0, 11
        syscall
        jr $ra

        .ktext 0x80000180
        la $k1, show
        mfc0 $k0, $13
        move $a0, $k0
        jalr $k1
        sw $zero, 8($s0)
        andi $k0, $k0, 0x800
        beqz $k0, leave
        lw $s1, 4($s0)
        move $a0, $s1
        jalr $k1
leave:  eret
