# spim: a handler finds the code in Cause, the instruction in EPC and the address in BadVAddr
main:   move $s7, $ra
        li $s0, 0x7fffffff
        li $s1, 0x10010000
first:  lw $t0, 1($s1)
        sh $t0, 3($s1)
        lw $t0, 64($zero)
        sb $t0, 65($zero)
        addi $t0, $s0, 1
        break 0
        teq $zero, $zero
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
        srl $a0, $a0, 2
        jalr $k1
        mfc0 $k0, $14
        la $a0, first
        subu $a0, $k0, $a0
        jalr $k1
        mfc0 $a0, $8
        jalr $k1
        addiu $k0, $k0, 4
        mtc0 $k0, $14
        eret
