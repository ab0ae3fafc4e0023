# spim: call 4 takes an address
main:   li    $a0, 42
        li    $v0, 4
        syscall
