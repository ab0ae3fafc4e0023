# Shifts, negation and bit counts that compilers call for. A 64-bit value comes in $a1:$a0, and goes back in $v1:$v0.
#
# The bits that cross between the words are shifted by 1 and then by 31 - n, since a shift by 32 would be one by 0.
                .text
__ashldi3:
                sllv    $v0, $a0, $a2
                sllv    $v1, $a1, $a2
                srl     $t0, $a0, 1
                nor     $t1, $a2, $zero
                srlv    $t0, $t0, $t1
                or      $v1, $v1, $t0
                andi    $t0, $a2, 32
                movn    $v1, $v0, $t0
                movn    $v0, $zero, $t0
                jr      $ra

__ashrdi3:
                srav    $v1, $a1, $a2
                sra     $t2, $a1, 31
                b       shift_right
__lshrdi3:
                srlv    $v1, $a1, $a2
                li      $t2, 0
shift_right:    srlv    $v0, $a0, $a2
                sll     $t0, $a1, 1
                nor     $t1, $a2, $zero
                sllv    $t0, $t0, $t1
                or      $v0, $v0, $t0
                andi    $t0, $a2, 32
                movn    $v0, $v1, $t0
                movn    $v1, $t2, $t0
                jr      $ra

# Negates $v1:$v0, and changes only $t0 besides.
__negate_result:
                sltu    $t0, $zero, $v0
                subu    $v0, $zero, $v0
                subu    $v1, $zero, $v1
                subu    $v1, $v1, $t0
                jr      $ra

__bswapsi2:
                move    $a1, $a0
__bswapdi2:
                wsbh    $v0, $a1
                rotr    $v0, $v0, 16
                wsbh    $v1, $a0
                rotr    $v1, $v1, 16
                jr      $ra

# $t1 masks the count.
__paritysi2:
                li      $a1, 0
__paritydi2:
                li      $t1, 1
                b       count
__popcountsi2:
                li      $a1, 0
__popcountdi2:
                li      $t1, -1
count:          li      $v0, 0
next_bit:       beqz    $a0, next_word
                addiu   $t0, $a0, -1
                and     $a0, $a0, $t0
                addiu   $v0, $v0, 1
                b       next_bit
next_word:      move    $a0, $a1
                li      $a1, 0
                bnez    $a0, next_bit
                and     $v0, $v0, $t1
                jr      $ra

__ctzdi2:
                li      $v0, 31
                bnez    $a0, lowest_bit
                li      $v0, 63
                move    $a0, $a1
lowest_bit:     subu    $t0, $zero, $a0
                and     $t0, $t0, $a0
                clz     $t0, $t0
                subu    $v0, $v0, $t0
                jr      $ra
