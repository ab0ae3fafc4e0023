# What printf and scanf share. In both, $s0 is the place in the format and $s6 the conversion's length.
                .text
# Digits of the format, into $v0.
__read_decimal:
                li      $v0, 0
                li      $t1, 10
next_digit:     lbu     $t0, 0($s0)
                addiu   $t0, $t0, -48
                bgeu    $t0, $t1, return
                mul     $v0, $v0, $t1
                addu    $v0, $v0, $t0
                addiu   $s0, $s0, 1
                b       next_digit

# Reads the length into $s6: -2 for a char, -1 for a short, 0 or 1 for a word and more for 8 bytes. Then reads the
# conversion's letter into $t8.
__read_length:
                li      $s6, 1
shorter:        addiu   $s6, $s6, -1
next_letter:    lbu     $t8, 0($s0)
                addiu   $s0, $s0, 1
                beq     $t8, 'h', shorter
                beq     $t8, 'z', next_letter
                beq     $t8, 't', next_letter
                addiu   $s6, $s6, 1
                beq     $t8, 'l', next_letter
                addiu   $s6, $s6, 1
                beq     $t8, 'L', next_letter
                beq     $t8, 'j', next_letter
                beq     $t8, 'q', next_letter
                addiu   $s6, $s6, -2
return:         jr      $ra

# Stores as much of $v1:$v0 at $a0 as the length asks.
__store_integer:
                bltz    $s6, store_short
                sw      $v0, 0($a0)
                blt     $s6, 2, return
                sw      $v1, 4($a0)
                jr      $ra
store_short:    bne     $s6, -1, store_char
                sh      $v0, 0($a0)
                jr      $ra
store_char:     sb      $v0, 0($a0)
                jr      $ra
