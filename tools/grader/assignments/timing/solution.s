# sum($a0 = a 32x32 matrix of words, row after row) returns the sum of its words.
        .text
        .globl  sum
sum:    li      $v0, 0
        addiu   $t2, $a0, 4096
cell:   lw      $t1, 0($a0)             # The words are read in the order in which they lie.
        addiu   $a0, $a0, 4             # This parts the load from its use, and is itself parted from the branch.
        addu    $v0, $v0, $t1
        bne     $a0, $t2, cell
        jr      $ra
