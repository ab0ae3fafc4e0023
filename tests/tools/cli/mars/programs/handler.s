# Each kind of fault, taken by a handler.
.include "print.inc"
main:	li $t0, 0x7fffffff
	addi $t0, $t0, 1
	lw $t1, 2($sp)
	sh $t1, 1($sp)
	lw $t1, 16($zero)
	sw $t1, 32($zero)
	teq $zero, $zero
	break 3
	div $t0, $t0, $zero
	call(99)
	li $a0, -1
	call(9)
	li $a0, 0x10000000
	call(9)
	li $a1, 0
	call(42)
	sw $t1, main
	li $a0, 48
	call(4)
	l.d $f0, 0x10010004
.include "skip.inc"
