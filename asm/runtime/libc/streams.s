# The three streams. A FILE is three words: the descriptor, a character that was put back or -1, and whether the input
# has ended. Nothing is buffered, so output keeps its order with that of system calls, and a prompt shows before a read.
                .data
stdin:
                .word   __stdin
stdout:
                .word   __stdout
stderr:
                .word   __stderr
__stdin:
                .word   0, -1, 0
__stdout:
                .word   1, -1, 0
__stderr:
                .word   2, -1, 0

                .text
fflush:
ferror:
setbuf:
setvbuf:
                li      $v0, 0
                jr      $ra

feof:
                lw      $v0, 8($a0)
                jr      $ra

clearerr:
                sw      $zero, 8($a0)
                jr      $ra
