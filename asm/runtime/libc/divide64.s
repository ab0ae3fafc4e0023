# Division of 64-bit integers, which compilers call for: $a1:$a0 by $a3:$a2, into $v1:$v0.
#
# $t8 is whether the remainder is wanted, and $t9 is negative if the result is.
                .text
__divdi3:
                li      $t8, 0
                xor     $t9, $a1, $a3
                b       drop_signs
__moddi3:
                li      $t8, 1
                move    $t9, $a1
drop_signs:     bgez    $a1, divisor_sign
                sltu    $t0, $zero, $a0
                subu    $a0, $zero, $a0
                subu    $a1, $zero, $a1
                subu    $a1, $a1, $t0
divisor_sign:   bgez    $a3, divide
                sltu    $t0, $zero, $a2
                subu    $a2, $zero, $a2
                subu    $a3, $zero, $a3
                subu    $a3, $a3, $t0
                b       divide
__udivdi3:
                li      $t8, 0
                li      $t9, 0
                b       divide
__umoddi3:
                li      $t8, 1
                li      $t9, 0

# The dividend is shifted, a bit at a time, into the remainder $v1:$v0, and the quotient comes in behind it.
divide:         or      $t0, $a2, $a3
                beqz    $t0, __divide_by_zero
                li      $v0, 0
                li      $v1, 0
                li      $t2, 64
                or      $t0, $a1, $a3
                bnez    $t0, next_bit
                divu    $a0, $a2
                mflo    $a0
                mfhi    $v0
                b       choose
next_bit:       sll     $v1, $v1, 1
                srl     $t0, $v0, 31
                or      $v1, $v1, $t0
                sll     $v0, $v0, 1
                srl     $t0, $a1, 31
                or      $v0, $v0, $t0
                sll     $a1, $a1, 1
                srl     $t0, $a0, 31
                or      $a1, $a1, $t0
                sll     $a0, $a0, 1
                bltu    $v1, $a3, count_bit
                sltu    $t0, $v0, $a2           # The borrow.
                bne     $v1, $a3, subtract
                bnez    $t0, count_bit
subtract:       subu    $v0, $v0, $a2
                subu    $v1, $v1, $a3
                subu    $v1, $v1, $t0
                ori     $a0, $a0, 1
count_bit:      addiu   $t2, $t2, -1
                bnez    $t2, next_bit
choose:         movz    $v0, $a0, $t8
                movz    $v1, $a1, $t8
                bltz    $t9, __negate_result
                jr      $ra
