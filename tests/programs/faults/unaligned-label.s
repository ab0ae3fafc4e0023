# spim: .space does not align, so a word stored there may fault
        .data
name:   .asciiz "ab"
buffer: .space 8
        .text
main:   la    $t0, buffer
        sw    $zero, 0($t0)
