# Measuring, copying and comparing strings. Of the $t registers, these change only $t0 to $t2.
                .text
strlen:
                addiu   $v0, $a0, -1
measure:        addiu   $v0, $v0, 1
                lbu     $t0, 0($v0)
                bnez    $t0, measure
                subu    $v0, $v0, $a0
return:         jr      $ra

strnlen:
                li      $v0, 0
measure_some:   beq     $v0, $a1, return
                addu    $t0, $a0, $v0
                lbu     $t0, 0($t0)
                beqz    $t0, return
                addiu   $v0, $v0, 1
                b       measure_some

strcpy:
                move    $v0, $a0
copy:           lbu     $t0, 0($a1)
                sb      $t0, 0($a0)
                addiu   $a0, $a0, 1
                addiu   $a1, $a1, 1
                bnez    $t0, copy
                jr      $ra

stpcpy:
                addiu   $v0, $a0, -1
copy_to_end:    addiu   $v0, $v0, 1
                lbu     $t0, 0($a1)
                sb      $t0, 0($v0)
                addiu   $a1, $a1, 1
                bnez    $t0, copy_to_end
                jr      $ra

strncpy:
                move    $v0, $a0
                addu    $a2, $a0, $a2
copy_or_pad:    beq     $a0, $a2, return
                lbu     $t0, 0($a1)
                sb      $t0, 0($a0)
                addiu   $a0, $a0, 1
                sltu    $t0, $zero, $t0         # The source stays on its final zero, which pads the rest.
                addu    $a1, $a1, $t0
                b       copy_or_pad

strcat:
                li      $a2, -1
strncat:
                move    $v0, $a0
                addiu   $a0, $a0, -1
find_end:       addiu   $a0, $a0, 1
                lbu     $t0, 0($a0)
                bnez    $t0, find_end
append:         beqz    $a2, terminate
                lbu     $t0, 0($a1)
                beqz    $t0, terminate
                sb      $t0, 0($a0)
                addiu   $a0, $a0, 1
                addiu   $a1, $a1, 1
                addiu   $a2, $a2, -1
                b       append
terminate:      sb      $zero, 0($a0)
                jr      $ra

strcmp:
                li      $a2, -1
strncmp:
                li      $v0, 0
compare:        beqz    $a2, return
                lbu     $t0, 0($a0)
                lbu     $t1, 0($a1)
                subu    $v0, $t0, $t1
                bnez    $v0, return
                addiu   $a0, $a0, 1
                addiu   $a1, $a1, 1
                addiu   $a2, $a2, -1
                bnez    $t0, compare
                jr      $ra

strcasecmp:
                li      $a2, -1
strncasecmp:
                li      $v0, 0
compare_folded: beqz    $a2, return
                lbu     $t0, 0($a0)
                lbu     $t1, 0($a1)
                addiu   $t2, $t0, -65           # 32 is added to a capital.
                sltiu   $t2, $t2, 26
                sll     $t2, $t2, 5
                addu    $t0, $t0, $t2
                addiu   $t2, $t1, -65
                sltiu   $t2, $t2, 26
                sll     $t2, $t2, 5
                addu    $t1, $t1, $t2
                subu    $v0, $t0, $t1
                bnez    $v0, return
                addiu   $a0, $a0, 1
                addiu   $a1, $a1, 1
                addiu   $a2, $a2, -1
                bnez    $t0, compare_folded
                jr      $ra
