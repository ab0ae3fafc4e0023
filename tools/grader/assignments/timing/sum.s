# sum($a0 = a 32x32 matrix of words, row after row) returns the sum of its words. Make it faster.
        .text
        .globl  sum
sum:    li      $v0, 0
        addiu   $t3, $a0, 128           # Past the first row.
column: move    $t0, $a0
        addiu   $t2, $a0, 4096          # Past this column.
cell:   lw      $t1, 0($t0)
        addu    $v0, $v0, $t1
        addiu   $t0, $t0, 128
        bne     $t0, $t2, cell
        addiu   $a0, $a0, 4
        bne     $a0, $t3, column
        jr      $ra
