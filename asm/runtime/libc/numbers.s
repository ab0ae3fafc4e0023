# Numbers from strings.
ERANGE = 34

                .data
error_number:   .word   0

                .text
__errno_location:
                la      $v0, error_number
                jr      $ra

atof:
                li      $a1, 0
strtod:
                li      $v0, 9001               # parse_double
                syscall
                b       store_end
strtof:
                li      $v0, 9001
                syscall
                mov.s   $f0, $f2
store_end:      beqz    $a1, return
                addu    $v0, $a0, $v0
                sw      $v0, 0($a1)
return:         jr      $ra

# Each of these puts the largest value of its type in $t7:$t6, and whether it is signed in $t8.
atoi:
atol:
                li      $a1, 0
                li      $a2, 10
strtol:
__isoc23_strtol:
                li      $t6, 0x7fffffff
                li      $t7, 0
                li      $t8, 1
                b       parse
strtoul:
__isoc23_strtoul:
                li      $t6, -1
                li      $t7, 0
                li      $t8, 0
                b       parse
atoll:
                li      $a1, 0
                li      $a2, 10
strtoll:
__isoc23_strtoll:
                li      $t6, -1
                li      $t7, 0x7fffffff
                li      $t8, 1
                b       parse
strtoull:
__isoc23_strtoull:
                li      $t6, -1
                li      $t7, -1
                li      $t8, 0

# $a2 is the place in the string, $a0 the end of the number so far, and $t9 is 1 after a minus sign.
parse:          addiu   $sp, $sp, -8
                sw      $fp, 0($sp)
                sw      $ra, 4($sp)
                move    $fp, $sp
                move    $a3, $a2
                move    $a2, $a0
                li      $t3, 0
                li      $t4, 0
                li      $t5, 0
skip_space:     lbu     $v0, 0($a2)
                addiu   $a2, $a2, 1
                jal     __is_space
                bnez    $t0, skip_space
                li      $t9, 1
                beq     $v0, '-', base_prefix
                li      $t9, 0
                beq     $v0, '+', base_prefix
                addiu   $a2, $a2, -1
base_prefix:    lbu     $v0, 0($a2)
                bne     $v0, '0', decimal
                lbu     $v0, 1($a2)
                ori     $v0, $v0, 0x20
                bne     $v0, 'x', octal
                beqz    $a3, hexadecimal
                bne     $a3, 16, next_digit
hexadecimal:    li      $a3, 16
                addiu   $a0, $a2, 1             # With no digit after the x, the number is the 0.
                addiu   $a2, $a2, 2
octal:          li      $t0, 8
                movz    $a3, $t0, $a3
decimal:        li      $t0, 10
                movz    $a3, $t0, $a3
next_digit:     lbu     $v0, 0($a2)
                jal     __append_digit
                beqz    $v0, end_number
                addiu   $a2, $a2, 1
                move    $a0, $a2
                b       next_digit
end_number:     beqz    $a1, limit
                sw      $a0, 0($a1)

limit:          and     $t0, $t8, $t9           # A negative number may be one larger.
                addu    $t6, $t6, $t0
                sltu    $t0, $t6, $t0
                addu    $t7, $t7, $t0
                move    $v0, $t4
                move    $v1, $t5
                bnez    $t3, too_large
                bltu    $t7, $t5, too_large
                bne     $t7, $t5, sign
                bgeu    $t6, $t4, sign
too_large:      li      $t0, ERANGE
                sw      $t0, error_number
                move    $v0, $t6
                move    $v1, $t7
                and     $t9, $t9, $t8
sign:           beqz    $t9, leave
                jal     __negate_result
leave:          lw      $ra, 4($sp)
                lw      $fp, 0($sp)
                addiu   $sp, $sp, 8
                jr      $ra

# Whether the character $v0 is white space, into $t0.
__is_space:
                li      $t0, 1
                beq     $v0, ' ', return
                addiu   $t0, $v0, -9            # From tab to carriage return.
                sltiu   $t0, $t0, 5
                jr      $ra

# If the character $v0 is a digit of base $a3, appends it to the number $t5:$t4, and sets bits of $t3 on overflow.
# $v0 becomes whether it was one.
__append_digit:
                addiu   $t0, $v0, -48
                bltu    $t0, 10, have_value
                ori     $t0, $v0, 0x20
                addiu   $t0, $t0, -97
                sltiu   $v0, $t0, 26
                beqz    $v0, return
                addiu   $t0, $t0, 10
have_value:     sltu    $v0, $t0, $a3
                beqz    $v0, return
                mthi    $zero
                mtlo    $t0
                maddu   $t4, $a3
                mflo    $t4
                mfhi    $t0
                mthi    $zero
                mtlo    $t0
                maddu   $t5, $a3
                mflo    $t5
                mfhi    $t0
                or      $t3, $t3, $t0
                jr      $ra
