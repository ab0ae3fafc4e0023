# Prints its first argument and some awkward text, echoes lines until they end, and exits with 3.
        .data
line:   .space  32
text:   .asciiz "\n%% <<a>> {{b}} \nmean 2.50 of 7\n-----\n"
raw:    .byte   0xe8, 13, 10, 0
ask:    .asciiz "Name: "
bye:    .asciiz "Bye"
        .text
main:   lw      $a0, 4($a1)
        li      $v0, 4
        syscall
        la      $a0, text
        syscall
        la      $a0, raw
        syscall
again:  la      $a0, ask
        li      $v0, 4
        syscall
        la      $a0, line
        li      $a1, 32
        sb      $zero, 0($a0)
        li      $v0, 8
        syscall
        lb      $t0, 0($a0)
        li      $v0, 4
        beqz    $t0, done
        syscall
        b       again
done:   la      $a0, bye
        syscall
        li      $a0, 3
        li      $v0, 17
        syscall
