# spim: an index into words must be scaled
        .data
items:  .word 1, 2
        .text
main:   li    $t0, 1
        lw    $t1, items($t0)
