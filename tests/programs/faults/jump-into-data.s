# spim: jumping to a table instead of through it
        .data
table:  .word main
        .text
main:   la    $t0, table
        jr    $t0
