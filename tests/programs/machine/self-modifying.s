# spim: a store to the text changes an instruction that has already run, by word and by byte
main:   move $s7, $ra
        jal patched
        lw $t0, spare
        sw $t0, patched
        jal patched
        li $t0, 9
        sb $t0, patched
        jal patched
        lw $t0, spare
        sw $t0, next
next:   li $a0, 0
        jal show
        jr $s7
spare:  li $a0, 7
patched:
        li $a0, 1
show:   li $v0, 1
        syscall
        li $a0, 10
        li $v0, 11
        syscall
        jr $ra
