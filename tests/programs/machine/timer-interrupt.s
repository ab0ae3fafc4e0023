# spim: the timer interrupts on line 7 when Count reaches Compare, and a write to Compare clears the request
main:   move $s7, $ra
        mtc0 $zero, $9
        li $t0, 2
        mtc0 $t0, $11
        li $t0, 0x8001
        mtc0 $t0, $12
idle:   slti $t0, $s0, 2
        bnez $t0, idle
        jr $s7
show:   li $v0, 1
        syscall
        li $a0, 10
        li $v0, 11
        syscall
        jr $ra

        .ktext 0x80000180
        la $k1, show
        mfc0 $a0, $13
        jalr $k1
        mfc0 $k0, $9
        move $a0, $k0
        jalr $k1
        addiu $k0, $k0, 3
        mtc0 $k0, $11
        mfc0 $a0, $13
        jalr $k1
        addiu $s0, $s0, 1
        eret
