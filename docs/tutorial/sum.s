# Should print 60, the sum of the prices. It has a mistake.
.data
prices: .word   10, 20, 30
count:  .word   3

.text
main:   la      $s0, prices
        lw      $s1, count
        li      $t0, 0          # The index.
        li      $a0, 0          # The sum.
loop:   lw      $t1, 0($s0)
        add     $a0, $a0, $t1
        addi    $s0, $s0, 4
        addi    $t0, $t0, 1
        ble     $t0, $s1, loop
        li      $v0, 1
        syscall
        li      $v0, 10
        syscall
