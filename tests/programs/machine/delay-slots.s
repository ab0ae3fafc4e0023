# spim --delayed-branches --delayed-loads: what follows a branch runs, and what follows a load sees the old value
        .data
value:  .word 42
        .text
main:   move $s7, $ra
        jal show
        li $a0, 1
        li $a0, 2
        lw $t0, value
        move $a0, $t0
        jal show
        nop
        jal show
        move $a0, $t0
        li $a0, 3
        bnel $zero, $zero, main
        li $a0, 4
        jal show
        nop
        jr $s7
        nop
show:   li $v0, 1
        syscall
        li $a0, 10
        li $v0, 11
        syscall
        jr $ra
        nop
