# spim: a register that holds a value is used as a pointer
main:   li    $t0, 8
        lw    $t1, 0($t0)
