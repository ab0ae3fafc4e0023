# Factorials, whose singles and doubles pass from exact to rounded.
.include "print.inc"
	li $s0, 1
	mtc1 $s0, $f2
	cvt.d.w $f2, $f2
next:	mtc1 $s0, $f4
	cvt.d.w $f4, $f4
	mul.d $f2, $f2, $f4
	cvt.s.d $f12, $f2
	show(2, 32)
	mov.d $f12, $f2
	show(3, 10)
	addiu $s0, $s0, 1
	ble $s0, 25, next
