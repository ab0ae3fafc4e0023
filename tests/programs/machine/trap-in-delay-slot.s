# mips32: after a trap in a delay slot, EPC is the branch and Cause has BD; after any other, neither
main:   move $s7, $ra
        la $s0, second
first:  beq $zero, $zero, first
        teq $zero, $zero
second: la $s0, done
        teq $zero, $zero
done:   jr $s7
        nop
show:   li $v0, 1
        syscall
        li $a0, 10
        li $v0, 11
        syscall
        jr $ra
        nop

        .ktext 0x80000180
        la $k1, show
        mfc0 $a0, $13
        jalr $k1
        srl $a0, $a0, 31
        mfc0 $a0, $14
        jalr $k1
        subu $a0, $s0, $a0
        mtc0 $s0, $14
        eret
