# Searching in strings.
                .data
next_token:     .word   0

                .text
strchr:
                andi    $a1, $a1, 0xff
                addiu   $v0, $a0, -1
find_first:     addiu   $v0, $v0, 1
                lbu     $t0, 0($v0)
                beq     $t0, $a1, return
                bnez    $t0, find_first
not_found:      li      $v0, 0
return:         jr      $ra

strrchr:
                andi    $a1, $a1, 0xff
                li      $v0, 0
find_last:      lbu     $t0, 0($a0)
                xor     $t1, $t0, $a1
                movz    $v0, $a0, $t1
                addiu   $a0, $a0, 1
                bnez    $t0, find_last
                jr      $ra

strstr:
                addiu   $v0, $a0, -1
next_start:     addiu   $v0, $v0, 1
                move    $t2, $v0
                move    $t3, $a1
match:          lbu     $t1, 0($t3)
                beqz    $t1, return
                lbu     $t0, 0($t2)
                addiu   $t2, $t2, 1
                addiu   $t3, $t3, 1
                beq     $t0, $t1, match
                bnez    $t0, next_start
                b       not_found

# Both count characters while their being in the set $a1 equals $t3. They keep $a0 and $a1.
strspn:
                li      $t3, 1
                b       span
strcspn:
                li      $t3, 0
span:           li      $v0, -1
next_of_span:   addiu   $v0, $v0, 1
                addu    $t0, $a0, $v0
                lbu     $t0, 0($t0)
                beqz    $t0, return
                move    $t2, $a1
next_of_set:    lbu     $t1, 0($t2)
                addiu   $t2, $t2, 1
                beq     $t1, $t0, judge
                bnez    $t1, next_of_set
judge:          sltu    $t1, $zero, $t1
                beq     $t1, $t3, next_of_span
                jr      $ra

strpbrk:
                addiu   $sp, $sp, -8
                sw      $fp, 0($sp)
                sw      $ra, 4($sp)
                move    $fp, $sp
                jal     strcspn
                addu    $v0, $a0, $v0
                lbu     $t0, 0($v0)
                movz    $v0, $zero, $t0
                b       leave

strtok:
                la      $a2, next_token
strtok_r:
                addiu   $sp, $sp, -8
                sw      $fp, 0($sp)
                sw      $ra, 4($sp)
                move    $fp, $sp
                bnez    $a0, skip_gap
                lw      $a0, 0($a2)
skip_gap:       jal     strspn
                addu    $a0, $a0, $v0
                jal     strcspn
                addu    $t0, $a0, $v0
                movn    $v0, $a0, $v0
                lbu     $t1, 0($t0)
                beqz    $t1, remember
                sb      $zero, 0($t0)
                addiu   $t0, $t0, 1
remember:       sw      $t0, 0($a2)
leave:          lw      $ra, 4($sp)
                lw      $fp, 0($sp)
                addiu   $sp, $sp, 8
                jr      $ra
