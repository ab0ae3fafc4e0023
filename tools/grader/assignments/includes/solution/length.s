# length(text): the number of bytes before the zero.
        .text
length: li      $v0, 0
length_next:
        addu    $t0, $a0, $v0
        lbu     $t0, 0($t0)
        beqz    $t0, length_done
        addiu   $v0, $v0, 1
        j       length_next
length_done:
        jr      $ra
