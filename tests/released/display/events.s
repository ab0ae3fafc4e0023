# Prints each event's kind, detail and place, and paints the cell under the mouse.
# display: 16x8, cell 2x2, base 0x10010000
        .text
main:   lui     $s0, 0xffff
wait:   sw      $zero, 0x38($s0)
        li      $t0, -1
        sw      $t0, 0x3c($s0)
        lw      $s1, 0x24($s0)
        beqz    $s1, wait
        beq     $s1, 5, done
        move    $s2, $s0
field:  move    $a0, $s1
        li      $v0, 1
        syscall
        li      $a0, ' '
        li      $v0, 11
        syscall
        lw      $s1, 0x28($s2)
        addiu   $s2, $s2, 4
        andi    $t0, $s2, 16
        beqz    $t0, field
        li      $a0, 10
        syscall
        lw      $t0, 0x30($s0)
        lw      $t1, 0x2c($s0)
        sll     $t0, $t0, 3
        addu    $t0, $t0, $t1
        sll     $t0, $t0, 2
        li      $t1, 0xff8000
        sw      $t1, 0x10010000($t0)
        b       wait
done:   li      $v0, 10
        syscall
