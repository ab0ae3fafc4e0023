# A game as MARS courses have them: it polls the keyboard, sleeps, and never presents or exits. Each key is a new cell.
# - Unit width in pixels: 8
# - Unit height in pixels: 8
# - Display width in pixels: 256
# - Display height in pixels: 128
# - Base Address for Display: 0x10008000 ($gp)
        .text
        .globl main
main:   lui   $s0, 0xffff
        move  $s1, $gp
frame:  lw    $t0, ($s0)
        beqz  $t0, rest
        lw    $t0, 4($s0)
        sw    $t0, ($s1)
        addiu $s1, $s1, 4
rest:   li    $a0, 20
        li    $v0, 32
        syscall
        b     frame
