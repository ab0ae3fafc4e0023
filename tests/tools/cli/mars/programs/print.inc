# Prints with system call %call, then a separator.
.macro show(%call, %after)
	li $v0, %call
	syscall
	li $a0, %after
	li $v0, 11
	syscall
.end_macro
.macro hex(%register)
	move $a0, %register
	show(34, 32)
.end_macro
.macro call(%number)
	li $v0, %number
	syscall
.end_macro
