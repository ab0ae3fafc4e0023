# Paint: w, a, s and d move a brush.
#
# display: 256x256, cell 8x8, base $gp

        .eqv    CANVAS 0x203060
        .eqv    TRAIL 0xffffff
        .eqv    BRUSH 0xffd000

        .text
main:   li      $a0, CANVAS
        jal     clear
        li      $s0, 16                 # The brush's column and row.
        li      $s1, 16
show:   li      $a2, BRUSH
        jal     dab
wait:   lw      $t0, 0xffff0000
        andi    $t0, $t0, 1
        beqz    $t0, wait
        lw      $s2, 0xffff0004
        li      $a2, TRAIL
        jal     dab
        seq     $t0, $s2, 'd'
        seq     $t1, $s2, 'a'
        sub     $t0, $t0, $t1
        add     $t0, $s0, $t0
        bgeu    $t0, 32, show           # Off the side.
        move    $s0, $t0
        seq     $t0, $s2, 's'
        seq     $t1, $s2, 'w'
        sub     $t0, $t0, $t1
        add     $t0, $s1, $t0
        bgeu    $t0, 32, show           # Off the top or the bottom.
        move    $s1, $t0
        j       show

# Gives the brush's cell the colour in $a2.
dab:    sll     $a0, $s0, 8
        or      $a0, $a0, $s1
        li      $a1, 0x0101
        j       rectangle

clear:  move    $a2, $a0
        li      $a0, 0
        li      $a1, 0x2020
        j       rectangle

rectangle:
        andi    $t0, $a0, 0xff
        sll     $t0, $t0, 5
        srl     $t1, $a0, 8
        add     $t0, $t0, $t1
        sll     $t0, $t0, 2
        add     $t0, $t0, $gp           # The start of the next row.
        andi    $t1, $a1, 0xff          # Rows left.
row:    beqz    $t1, drawn
        move    $t2, $t0
        srl     $t3, $a1, 8             # Cells left in this row.
cell:   beqz    $t3, next_row
        sw      $a2, 0($t2)
        addi    $t2, $t2, 4
        addi    $t3, $t3, -1
        j       cell
next_row:
        addi    $t0, $t0, 128
        addi    $t1, $t1, -1
        j       row
drawn:  jr      $ra
