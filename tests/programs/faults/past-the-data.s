# spim: a loop that never stops storing leaves the data segment
main:   lui   $t0, 0x1001
loop:   sw    $zero, 0($t0)
        addiu $t0, $t0, 4
        j     loop
