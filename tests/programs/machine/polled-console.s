# spim: echo a line by polling the console's ready bits
main:   lui $s0, 0xffff
key:    lw $t0, 0($s0)
        andi $t0, $t0, 1
        beqz $t0, key
        lw $t1, 4($s0)
busy:   lw $t0, 8($s0)
        andi $t0, $t0, 1
        beqz $t0, busy
        sw $t1, 12($s0)
        bne $t1, 10, key
        jr $ra
