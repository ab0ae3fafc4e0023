# Calls a function on a string, and prints the result on a line.
.macro show(%function, %text)
        la      $a0, %text
        jal     %function
        move    $a0, $v0
        li      $v0, 1
        syscall
        li      $a0, '\n'
        li      $v0, 11
        syscall
.end_macro
