# Conversions between 64-bit integers and floating point, which compilers call for.
TWO_TO_32 = 0x41f00000                          # The high word of that double.

                .text
# $t8 is whether the integer is unsigned, and $t9 whether a single is wanted.
__floatdidf:
                li      $t8, 0
                li      $t9, 0
                b       to_double
__floatundidf:
                li      $t8, 1
                li      $t9, 0
                b       to_double
__floatdisf:
                li      $t8, 0
                sra     $t0, $a1, 31
                xor     $t0, $t0, $a1
                b       to_single
__floatundisf:
                li      $t8, 1
                move    $t0, $a1

# Rounding to a double and then to a single could go wrong. So the bits that a double would lose are folded into one.
to_single:      li      $t9, 1
                srl     $t0, $t0, 21
                beqz    $t0, to_double
                andi    $t0, $a0, 0x7ff
                beqz    $t0, to_double
                xor     $a0, $a0, $t0
                ori     $a0, $a0, 0x800

# Each word converts exactly, so only the last sum rounds.
to_double:      li      $t0, TWO_TO_32
                mtc1    $zero, $f4
                mthc1   $t0, $f4
                mtc1    $a1, $f0
                cvt.d.w $f0, $f0
                beqz    $t8, low_word
                bgez    $a1, low_word
                add.d   $f0, $f0, $f4
low_word:       mtc1    $a0, $f2
                cvt.d.w $f2, $f2
                bgez    $a0, combine
                add.d   $f2, $f2, $f4
combine:        mul.d   $f0, $f0, $f4
                add.d   $f0, $f0, $f2
                beqz    $t9, return
                cvt.s.d $f0, $f0
return:         jr      $ra

# The 53 bits of the significand are shifted by the exponent.
__fixsfdi:
__fixunssfdi:
                cvt.d.s $f12, $f12
__fixdfdi:
__fixunsdfdi:
                mfc1    $a0, $f12
                mfhc1   $t8, $f12
                srl     $a2, $t8, 20
                andi    $a2, $a2, 0x7ff
                li      $v0, 0
                li      $v1, 0
                bltu    $a2, 1023, return       # Less than 1.
                sll     $a1, $t8, 12
                srl     $a1, $a1, 12
                lui     $t0, 0x10
                or      $a1, $a1, $t0
                move    $t9, $ra
                addiu   $a2, $a2, -1075
                bltz    $a2, has_fraction
                jal     __ashldi3
                b       sign
has_fraction:   subu    $a2, $zero, $a2
                jal     __lshrdi3
sign:           move    $ra, $t9
                bltz    $t8, __negate_result
                jr      $ra
