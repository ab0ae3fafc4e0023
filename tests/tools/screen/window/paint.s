# Paints a cell red at each press, and never presents. Prints "1 key" for a key, and "kind button x y" for a button.
# display: 80x60, cell 10x10, base screen
        .data
screen: .word   0x0000ff:48

        .text
        .macro  show (%register, %after)
        lw      $a0, %register($s0)
        li      $v0, 1
        syscall
        li      $a0, %after
        li      $v0, 11
        syscall
        .end_macro

main:   lui     $s0, 0xffff
next:   li      $t0, -1
        sw      $t0, 0x3c($s0)          # WAIT
        lw      $s1, 0x24($s0)          # EVENT
        beqz    $s1, next
        beq     $s1, 2, next
        beq     $s1, 5, closed
        move    $a0, $s1
        li      $v0, 1
        syscall
        li      $a0, ' '
        li      $v0, 11
        syscall
        beq     $s1, 1, key
        show    (0x28, ' ')             # DETAIL
        show    (0x2c, ' ')             # MOUSE_X
        show    (0x30, '\n')            # MOUSE_Y
        bne     $s1, 3, next
        lw      $t0, 0x30($s0)
        lw      $t1, 0x2c($s0)
        sll     $t0, $t0, 3
        addu    $t0, $t0, $t1
        sll     $t0, $t0, 2
        li      $t1, 0xff0000
        sw      $t1, screen($t0)
        b       next
key:    show    (0x28, '\n')
        b       next
closed: li      $a0, 7
        li      $v0, 17
        syscall
