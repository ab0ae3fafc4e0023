# Writes a line to the file that each argument names. Prints y for one that opens, and n for one that does not.
        .data
line:   .ascii "line\n"
        .text
main:   addiu $s0, $a0, -1
        addiu $s1, $a1, 4
next:   li    $v0, 13
        lw    $a0, ($s1)
        li    $a1, 0x41         # To write, creating it if need be.
        li    $a2, 420
        syscall
        li    $s2, 'n'
        bltz  $v0, answer
        move  $a0, $v0
        li    $v0, 15
        la    $a1, line
        li    $a2, 5
        syscall
        li    $s2, 'y'
answer: li    $v0, 11
        move  $a0, $s2
        syscall
        addiu $s1, $s1, 4
        addiu $s0, $s0, -1
        bgtz  $s0, next
        li    $v0, 10
        syscall
