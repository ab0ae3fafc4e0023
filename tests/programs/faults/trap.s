# spim: a trap with no handler
main:   li    $t0, -1
        tlt   $t0, $zero
