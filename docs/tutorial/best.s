# Should print 92, the best of the scores. It has a mistake.
.data
scores: .word   55, 92, 40, 71
best:   .word   0

.text
main:   la      $s0, scores
        li      $s1, 4          # How many are left.
        li      $s2, 0          # The best so far.
loop:   lw      $t0, 0($s0)
        ble     $t0, $s2, next
        sw      $t0, best
next:   addi    $s0, $s0, 4
        addi    $s1, $s1, -1
        bgtz    $s1, loop
        lw      $a0, best
        li      $v0, 1
        syscall
        li      $v0, 10
        syscall
