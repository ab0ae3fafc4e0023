# Absolute values and square roots.
                .text
abs:
labs:
                sra     $t0, $a0, 31
                xor     $v0, $a0, $t0
                subu    $v0, $v0, $t0
                jr      $ra

llabs:
                move    $v0, $a0
                move    $v1, $a1
                bltz    $v1, __negate_result
                jr      $ra

fabs:
                abs.d   $f0, $f12
                jr      $ra

fabsf:
                abs.s   $f0, $f12
                jr      $ra

sqrt:
                sqrt.d  $f0, $f12
                jr      $ra

sqrtf:
                sqrt.s  $f0, $f12
                jr      $ra
