# spim: the return address is overwritten
main:   li    $ra, 12
        jr    $ra
