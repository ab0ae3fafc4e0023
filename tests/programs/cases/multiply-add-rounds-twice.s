# mips32: the product is rounded before it is added, so (1 + 2^-12)^2 - (1 + 2^-11) is 0 and not 2^-24
        .data
values: .word 0x3f800800, 0x3f801000
        .text
main:   la $t0, values
        li $t1, 4
        lwxc1 $f2, $zero($t0)
        lwxc1 $f4, $t1($t0)
        nmsub.s $f0, $f4, $f2, $f2
        swxc1 $f0, $t0($t1)
        lw $a0, 4($t0)
        li $v0, 34              # Negative zero.
        syscall
        li $v0, 10
        syscall
