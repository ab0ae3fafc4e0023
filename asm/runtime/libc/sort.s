# qsort and bsearch. The sort is a merge sort, so equal items keep their order and no input makes it slow.
#
# A comparison is called through $t9, as position-independent code needs, and with 16 bytes for its arguments.
#
# $s0  the items       $s2  an item's size      $s4  space for merging
# $s1  their number    $s3  the comparison      $s5, $s6, $s7  the next item of each half, and of the result
FRAME = 56

                .macro  enter
                addiu   $sp, $sp, -FRAME
                sw      $fp, 16($sp)
                sw      $ra, 20($sp)
                addiu   $fp, $sp, 16
                sw      $s0, 8($fp)
                sw      $s1, 12($fp)
                sw      $s2, 16($fp)
                sw      $s3, 20($fp)
                sw      $s4, 24($fp)
                sw      $s5, 28($fp)
                sw      $s6, 32($fp)
                sw      $s7, 36($fp)
                move    $s0, $a0
                move    $s1, $a1
                .end_macro

                .text
# qsort(items, count, size, comparison)
qsort:
                bltu    $a1, 2, return
                enter
                move    $s2, $a2
                move    $s3, $a3
                mul     $a0, $s1, $s2
                jal     malloc
                move    $s4, $v0
                move    $a0, $s0
                move    $a1, $s1
                jal     sort
                move    $a0, $s4
                jal     free
                b       leave

# Sorts the $a1 items at $a0.
sort:           bltu    $a1, 2, return
                enter
                srl     $a1, $s1, 1
                mul     $s6, $a1, $s2
                addu    $s6, $s0, $s6
                jal     sort
                move    $a0, $s6
                srl     $a1, $s1, 1
                subu    $a1, $s1, $a1
                jal     sort
                mul     $s1, $s1, $s2
                addu    $s1, $s0, $s1           # From here on, the end of the second half,
                move    $s5, $s0
                move    $s7, $s4
                addiu   $sp, $sp, -8
                sw      $s6, 16($sp)            # and this is the end of the first.
merge:          beq     $s6, $s1, take_first
                move    $a0, $s5
                move    $a1, $s6
                move    $t9, $s3
                jalr    $t9
                blez    $v0, take_first
                move    $a1, $s6
                addu    $s6, $s6, $s2
                b       copy_item
take_first:     move    $a1, $s5
                addu    $s5, $s5, $s2
copy_item:      move    $a0, $s7
                move    $a2, $s2
                jal     memcpy
                addu    $s7, $s7, $s2
                lw      $t0, 16($sp)
                bne     $s5, $t0, merge
                move    $a0, $s0                # What is left of the second half is already in place.
                move    $a1, $s4
                subu    $a2, $s7, $s4
                jal     memcpy
                b       leave

# bsearch(key, items, count, size, comparison). Here $s0 is the key, $s1 the items and $s4 their number.
bsearch:
                enter
                move    $s4, $a2
                move    $s2, $a3
                lw      $s3, FRAME($fp)
halve:          li      $v0, 0
                beqz    $s4, leave
                srl     $s5, $s4, 1
                mul     $s6, $s5, $s2
                addu    $s6, $s1, $s6
                move    $a0, $s0
                move    $a1, $s6
                move    $t9, $s3
                jalr    $t9
                beqz    $v0, found
                bltz    $v0, keep_half
                addu    $s1, $s6, $s2
                subu    $s5, $s4, $s5
                addiu   $s5, $s5, -1
keep_half:      move    $s4, $s5
                b       halve
found:          move    $v0, $s6

leave:          addiu   $sp, $fp, -16
                lw      $s0, 8($fp)
                lw      $s1, 12($fp)
                lw      $s2, 16($fp)
                lw      $s3, 20($fp)
                lw      $s4, 24($fp)
                lw      $s5, 28($fp)
                lw      $s6, 32($fp)
                lw      $s7, 36($fp)
                lw      $ra, 4($fp)
                lw      $fp, 0($fp)
                addiu   $sp, $sp, FRAME
return:         jr      $ra
