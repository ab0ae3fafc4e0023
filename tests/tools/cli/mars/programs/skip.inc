# A handler that prints Cause, BadVAddr, Status and EPC, and passes over the instruction.
.ktext 0x80000180
	mfc0 $k0, $13
	hex($k0)
	mfc0 $k0, $8
	hex($k0)
	mfc0 $k0, $12
	hex($k0)
	mfc0 $k0, $14
	hex($k0)
	addiu $k0, $k0, 4
	mtc0 $k0, $14
	li $a0, '!'
	show(11, 10)
	eret
