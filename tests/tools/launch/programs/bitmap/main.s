# display: 512x256, cell 1x1, base 0x10010000
# Fills the bitmap, for which it reserves no memory, and prints the last cell.
        .globl  main
main:   li      $t0, 0x10010000
        li      $t1, 0x10090000
        li      $t2, 255
fill:   sw      $t2, 0($t0)
        addiu   $t0, $t0, 4
        bne     $t0, $t1, fill
        lw      $a0, -4($t1)
        li      $v0, 1
        syscall
        li      $v0, 10
        syscall
