# Needs its delay slots, prints as MARS does, and faults on a known line: the file must remember all three.
        .data
third:  .float  0.5
        .text
main:   b       show
        li      $v0, 2
        nop
show:   l.s     $f12, third
        syscall
        lw      $t0, 1($zero)
