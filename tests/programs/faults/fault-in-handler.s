# spim: a handler that faults would enter itself for ever
main:   teq   $zero, $zero
        .ktext 0x80000180
        lw    $k0, 0($zero)
