# time, by the clock of system call 30. Programs mostly want it for srand.
                .text
time:
                addiu   $sp, $sp, -16
                sw      $fp, 0($sp)
                sw      $ra, 4($sp)
                move    $fp, $sp
                sw      $a0, 8($fp)
                li      $v0, 30                 # Milliseconds, into $a1:$a0.
                syscall
                li      $a2, 1000
                li      $a3, 0
                jal     __udivdi3
                lw      $t0, 8($fp)
                beqz    $t0, leave
                sw      $v0, 0($t0)
leave:          lw      $ra, 4($sp)
                lw      $fp, 0($sp)
                addiu   $sp, $sp, 16
                jr      $ra
