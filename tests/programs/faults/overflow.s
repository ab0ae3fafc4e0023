# spim: addi traps on signed overflow
main:   li    $t0, 0x7fffffff
        addi  $t1, $t0, 1
