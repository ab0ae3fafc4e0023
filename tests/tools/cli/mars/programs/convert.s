# Conversions and arithmetic on values at the edges.
.include "print.inc"
.data
values:	.double 2.5, -2.5, 3.5, -0.5, 0.49999999999999994, -2.7, 2147483647.5, -2147483648.5, 3e10, -3e10, 1e300, 1e-50
	.word 0, 0x80000000, 0, 0x7ff00000, 0, 0xfff00000, 0, 0x7ff80000
end:
.macro result()
	mfc1 $t0, $f4
	hex($t0)
.end_macro
.macro round_all(%double, %single)
	%double $f4, $f0
	result()
	%single $f4, $f2
	result()
.end_macro
.text
	la $s0, values
	la $s1, end
next:	l.d $f0, ($s0)
	cvt.s.d $f2, $f0
	round_all(cvt.w.d, cvt.w.s)
	round_all(round.w.d, round.w.s)
	round_all(trunc.w.d, trunc.w.s)
	round_all(ceil.w.d, ceil.w.s)
	round_all(floor.w.d, floor.w.s)
	sqrt.s $f4, $f2
	result()
	neg.s $f4, $f2
	result()
	div.d $f12, $f0, $f0
	show(3, 10)
	addiu $s0, $s0, 8
	bne $s0, $s1, next
