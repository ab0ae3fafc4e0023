# largest(numbers, count): the largest of one or more signed words.
        .text
        .globl  largest
largest:
        lw      $v0, 0($a0)
next:   lw      $t0, 0($a0)
        ble     $t0, $v0, smaller
        move    $v0, $t0
smaller:
        addiu   $a0, $a0, 4
        addiu   $a1, $a1, -1
        bgtz    $a1, next
        jr      $ra
