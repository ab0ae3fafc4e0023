# Reads each line three times: as an integer, a single and a double.
.include "print.inc"
	call(5)
	move $s0, $v0
next:	call(5)
	move $a0, $v0
	show(1, 32)
	call(6)
	mov.s $f12, $f0
	show(2, 32)
	call(7)
	mov.d $f12, $f0
	show(3, 10)
	subi $s0, $s0, 1
	bnez $s0, next
.ktext 0x80000180
	li $a0, '!'
	show(11, 32)
	mfc0 $k0, $14
	addiu $k0, $k0, 4
	mtc0 $k0, $14
	eret
