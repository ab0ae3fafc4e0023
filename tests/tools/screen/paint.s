# Paints the cell that is pressed, and prints each event as kind:detail:x:y:buttons, and then the time.
# display: 32x16, cell 4x4, base canvas
        .data
canvas: .space 128
        .text
        .globl main
main:   lui   $s0, 0xffff
next:   lw    $s1, 0x24($s0)
        bnez  $s1, event
        sw    $zero, 0x38($s0)
        li    $t0, 0xffffff             # After presenting, so it is never shown.
        sw    $t0, canvas
        li    $t0, -1
        sw    $t0, 0x3c($s0)
        sw    $zero, canvas
        b     next

event:  move  $a0, $s1
        li    $v0, 1
        syscall
        addiu $s2, $s0, 0x28
field:  li    $a0, ':'
        li    $v0, 11
        syscall
        lw    $a0, ($s2)
        li    $v0, 1
        syscall
        addiu $s2, $s2, 4
        bne   $s2, 0xffff0038, field
        li    $a0, ' '
        li    $v0, 11
        syscall
        beq   $s1, 5, done
        bne   $s1, 3, next
        lw    $t0, 0x30($s0)
        sll   $t0, $t0, 3
        lw    $t1, 0x2c($s0)
        addu  $t0, $t0, $t1
        sll   $t0, $t0, 2
        li    $t1, 0x7f123456
        sw    $t1, canvas($t0)
        b     next

done:   li    $v0, 30
        syscall
        subu  $a0, $a0, 0x5e66e800      # The low word of the made-up clock's start.
        li    $v0, 1
        syscall
        li    $v0, 10
        syscall
