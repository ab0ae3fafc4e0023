# spim: no call has this number
main:   li    $v0, 99
        syscall
