# Every kind of random number, from a negative seed.
.include "print.inc"
	li $a0, 3
	li $a1, -77
	call(40)
	li $s0, 12
next:	li $a0, 3
	call(41)
	show(1, 32)
	li $a0, 3
	li $a1, 0x40000001	# Half of all draws are refused.
	call(42)
	show(36, 32)
	li $a0, 3
	li $a1, 64
	call(42)
	show(35, 32)
	li $a0, 3
	call(43)
	mov.s $f12, $f0
	show(2, 32)
	li $a0, 3
	call(44)
	mov.d $f12, $f0
	show(3, 10)
	subi $s0, $s0, 1
	bnez $s0, next
