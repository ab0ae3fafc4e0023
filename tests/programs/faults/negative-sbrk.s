# spim: the heap only grows
main:   li    $a0, -4
        li    $v0, 9
        syscall
