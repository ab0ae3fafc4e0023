# Writes, appends to and reads a file, and makes each mistake with descriptors.
.include "print.inc"
.data
name:	.asciiz "guest.txt"
absent:	.asciiz "absent.txt"
buffer:	.space 32
.macro open(%name, %flags)
	la $a0, %name
	li $a1, %flags
	call(13)
	move $s0, $v0
	hex($v0)
.end_macro
.macro transfer(%call, %address, %size)
	move $a0, $s0
	la $a1, %address
	li $a2, %size
	call(%call)
	hex($v0)
.end_macro
.macro close()
	move $a0, $s0
	call(16)
	hex($v0)
.end_macro
.text
	open(name, 1)
	transfer(15, name, 5)
	transfer(14, buffer, 4)
	close()
	transfer(15, name, 5)
	open(name, 9)
	transfer(15, absent, 6)
	transfer(15, absent, 0)
	close()
	open(name, 0)
	transfer(15, name, 1)
	transfer(14, buffer, 0)
	transfer(14, buffer, 30)
	transfer(14, buffer, 30)
	close()
	open(absent, 0)
	transfer(14, buffer, 4)
	open(name, 2)
	li $s0, 1
	close()
	transfer(15, buffer, 11)
