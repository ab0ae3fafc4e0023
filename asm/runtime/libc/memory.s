# Blocks of memory. Of the $t registers, these change only $t0 and $t1, which the library relies on.
                .text
memmove:
                subu    $t0, $a0, $a1
                bgeu    $t0, $a2, memcpy
                move    $v0, $a0
                addu    $a0, $a0, $a2
                addu    $a1, $a1, $a2
copy_down:      addiu   $a0, $a0, -1
                addiu   $a1, $a1, -1
                lbu     $t0, 0($a1)
                sb      $t0, 0($a0)
                bne     $a0, $v0, copy_down
                jr      $ra

memcpy:
                move    $v0, $a0
                addu    $t1, $a0, $a2           # The end.
                or      $t0, $a0, $a1
                andi    $t0, $t0, 3
                bnez    $t0, copy_bytes
                andi    $t0, $a2, 3
                subu    $a2, $t1, $t0           # The end of the whole words.
                beq     $a0, $a2, copy_bytes
copy_word:      lw      $t0, 0($a1)
                sw      $t0, 0($a0)
                addiu   $a0, $a0, 4
                addiu   $a1, $a1, 4
                bne     $a0, $a2, copy_word
copy_bytes:     beq     $a0, $t1, return
copy_byte:      lbu     $t0, 0($a1)
                sb      $t0, 0($a0)
                addiu   $a0, $a0, 1
                addiu   $a1, $a1, 1
                bne     $a0, $t1, copy_byte
return:         jr      $ra

bzero:
                move    $a2, $a1
                li      $a1, 0
memset:
                move    $v0, $a0
                addu    $t1, $a0, $a2
                andi    $t0, $a0, 3
                bnez    $t0, set_bytes
                andi    $t0, $a2, 3
                subu    $a2, $t1, $t0
                beq     $a0, $a2, set_bytes
                andi    $a1, $a1, 0xff
                li      $t0, 0x1010101
                mul     $a1, $a1, $t0
set_word:       sw      $a1, 0($a0)
                addiu   $a0, $a0, 4
                bne     $a0, $a2, set_word
set_bytes:      beq     $a0, $t1, return
set_byte:       sb      $a1, 0($a0)
                addiu   $a0, $a0, 1
                bne     $a0, $t1, set_byte
                jr      $ra

memcmp:
bcmp:
                li      $v0, 0
                addu    $a2, $a0, $a2
compare_byte:   beq     $a0, $a2, return
                lbu     $t0, 0($a0)
                lbu     $t1, 0($a1)
                addiu   $a0, $a0, 1
                addiu   $a1, $a1, 1
                subu    $v0, $t0, $t1
                beqz    $v0, compare_byte
                jr      $ra

memchr:
                andi    $a1, $a1, 0xff
                addu    $a2, $a0, $a2
                addiu   $v0, $a0, -1
search_byte:    addiu   $v0, $v0, 1
                beq     $v0, $a2, not_found
                lbu     $t0, 0($v0)
                bne     $t0, $a1, search_byte
                jr      $ra
not_found:      li      $v0, 0
                jr      $ra
