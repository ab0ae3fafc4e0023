# malloc and its kin, on memory from sbrk.
#
# A block's address and size are multiples of 8. The word before it holds its size, which counts that word, and the
# two flags below. A free block is in the list for its power of two: it begins with the next of that list and the
# address of the link to itself, and ends with its size, so that the block after it can join it. Each stretch from sbrk
# ends with an empty block that is in use.
USED = 1
AFTER_USED = 2
SMALLEST = 16
LEAST_GROWTH = 4096
LARGEST_REQUEST = 0x7fff0000
MOST_TRIES = 8                                  # In one list, so that many small holes cannot make malloc slow.

                .data
heap_start:     .word   0
heap_end:       .word   0
lists:          .word   0:32                    # By the number of leading zeros in the size, so the largest are first.

                .text
malloc:
                li      $v0, 0
                bgeu    $a0, LARGEST_REQUEST, return
                addiu   $sp, $sp, -8
                sw      $fp, 0($sp)
                sw      $ra, 4($sp)
                move    $fp, $sp
                jal     block_size
search:         clz     $t0, $a1
                sll     $t0, $t0, 2
next_list:      lw      $v0, lists($t0)
                li      $t1, MOST_TRIES
next_block:     beqz    $v0, larger_list
                lw      $t2, -4($v0)
                bgeu    $t2, $a1, found
                lw      $v0, 0($v0)
                addiu   $t1, $t1, -1
                bnez    $t1, next_block
larger_list:    addiu   $t0, $t0, -4
                bgez    $t0, next_list
                jal     grow
                b       search
found:          move    $t0, $v0
                jal     unlink
                ori     $t2, $t2, USED
                sw      $t2, -4($v0)
                jal     trim
leave:          lw      $ra, 4($sp)
                lw      $fp, 0($sp)
                addiu   $sp, $sp, 8
return:         jr      $ra

calloc:
                multu   $a0, $a1
                mfhi    $t0
                mflo    $a0
                li      $v0, 0
                bnez    $t0, return
                addiu   $sp, $sp, -8
                sw      $fp, 0($sp)
                sw      $ra, 4($sp)
                move    $fp, $sp
                move    $t8, $a0
                jal     malloc
                beqz    $v0, leave
                move    $a0, $v0
                li      $a1, 0
                move    $a2, $t8
                jal     memset
                b       leave

free:
                beqz    $a0, return
                addiu   $sp, $sp, -8
                sw      $fp, 0($sp)
                sw      $ra, 4($sp)
                move    $fp, $sp
                jal     check_block
                jal     release
                b       leave

# $t8 is the old block.
realloc:
                move    $t8, $a0
                move    $a0, $a1
                beqz    $t8, malloc
                move    $a0, $t8
                li      $v0, 0
                beqz    $a1, free
                bgeu    $a1, LARGEST_REQUEST, return
                addiu   $sp, $sp, -8
                sw      $fp, 0($sp)
                sw      $ra, 4($sp)
                move    $fp, $sp
                jal     check_block
                move    $a0, $a1
                jal     block_size
                move    $v0, $t8
                lw      $t2, -4($v0)
                bgeu    $t2, $a1, resize
                srl     $t0, $t2, 3
                sll     $t0, $t0, 3
                addu    $t0, $v0, $t0
                lw      $t1, -4($t0)
                andi    $t3, $t1, USED
                bnez    $t3, move_block
                addu    $t2, $t2, $t1
                addiu   $t2, $t2, -AFTER_USED
                bltu    $t2, $a1, move_block
                jal     unlink                  # The free block that follows is enough.
                sw      $t2, -4($v0)
resize:         jal     trim
                b       leave
move_block:     jal     malloc
                move    $a0, $v0
                move    $a1, $t8
                lw      $a2, -4($t8)
                srl     $a2, $a2, 3
                sll     $a2, $a2, 3
                addiu   $a2, $a2, -4
                jal     memcpy
                move    $a0, $t8
                jal     release
                b       leave

# The size of the block for $a0 bytes, into $a1.
block_size:     addiu   $a1, $a0, 11
                srl     $a1, $a1, 3
                sll     $a1, $a1, 3
                bgeu    $a1, SMALLEST, return
                li      $a1, SMALLEST
                jr      $ra

# Stops the program unless $a0 looks like a block that is in use.
check_block:    andi    $t0, $a0, 7
                bnez    $t0, __bad_free
                lw      $t0, heap_start
                bltu    $a0, $t0, __bad_free
                lw      $t0, heap_end
                bgeu    $a0, $t0, __bad_free
                lw      $t0, -4($a0)
                andi    $t0, $t0, USED
                beqz    $t0, __bad_free
                jr      $ra

# Takes the free block $t0 out of its list.
unlink:         lw      $t3, 0($t0)
                lw      $t4, 4($t0)
                sw      $t3, 0($t4)
                beqz    $t3, return
                sw      $t4, 4($t3)
                jr      $ra

# Adds a free block of at least $a1 bytes.
grow:           move    $t2, $a1
                li      $a0, 0
                li      $v0, 9                  # sbrk
                syscall
                lw      $t0, heap_end
                li      $t1, AFTER_USED + USED
                bne     $v0, $t0, new_stretch   # The first, or the program has called sbrk itself.
                lw      $t1, -4($t0)
                andi    $t3, $t1, AFTER_USED
                bnez    $t3, extend
                lw      $t3, -8($t0)            # The free block at the end will be joined to the new one.
                subu    $t2, $t2, $t3
                b       extend
new_stretch:    addiu   $t0, $v0, 11
                srl     $t0, $t0, 3
                sll     $t0, $t0, 3
                lw      $t3, heap_start
                movz    $t3, $t0, $t3
                sw      $t3, heap_start
extend:         bge     $t2, LEAST_GROWTH, take_memory
                li      $t2, LEAST_GROWTH
take_memory:    addu    $t3, $t0, $t2
                subu    $a0, $t3, $v0
                li      $v0, 9
                syscall
                sw      $t3, heap_end
                li      $t4, USED
                sw      $t4, -4($t3)
                or      $t1, $t1, $t2
                sw      $t1, -4($t0)
                move    $a0, $t0
                b       release

# Cuts the used block $v0, whose first word is in $t2, down to $a1 bytes, and frees the rest if that makes a block.
trim:           andi    $t1, $t2, 7
                subu    $t2, $t2, $t1
                subu    $t3, $t2, $a1
                bgeu    $t3, SMALLEST, split
                addu    $t0, $v0, $t2
                lw      $t1, -4($t0)
                ori     $t1, $t1, AFTER_USED
                sw      $t1, -4($t0)
                jr      $ra
split:          or      $t1, $t1, $a1
                sw      $t1, -4($v0)
                addu    $a0, $v0, $a1
                ori     $t3, $t3, AFTER_USED + USED
                sw      $t3, -4($a0)

# Frees the block $a0, joined with any free neighbours. Keeps $v0 and $a1. $t2 is the size.
release:        move    $t9, $ra
                lw      $t2, -4($a0)
                andi    $t5, $t2, AFTER_USED
                srl     $t2, $t2, 3
                sll     $t2, $t2, 3
                sw      $t2, -4($a0)            # So that a second free is noticed, even after a join.
                addu    $t0, $a0, $t2
                lw      $t1, -4($t0)
                andi    $t3, $t1, USED
                bnez    $t3, join_previous
                jal     unlink
                srl     $t1, $t1, 3
                sll     $t1, $t1, 3
                addu    $t2, $t2, $t1
join_previous:  bnez    $t5, mark_free
                lw      $t1, -8($a0)
                subu    $a0, $a0, $t1
                addu    $t2, $t2, $t1
                move    $t0, $a0
                jal     unlink
mark_free:      ori     $t1, $t2, AFTER_USED
                sw      $t1, -4($a0)
                addu    $t0, $a0, $t2
                sw      $t2, -8($t0)
                lw      $t1, -4($t0)
                ori     $t1, $t1, AFTER_USED
                xori    $t1, $t1, AFTER_USED
                sw      $t1, -4($t0)
                clz     $t0, $t2
                sll     $t0, $t0, 2
                la      $t1, lists
                addu    $t0, $t1, $t0
                lw      $t1, 0($t0)
                sw      $t1, 0($a0)
                sw      $t0, 4($a0)
                sw      $a0, 0($t0)
                move    $ra, $t9
                beqz    $t1, return
                sw      $a0, 4($t1)
                jr      $ra

strdup:
                li      $a1, -1
strndup:
                addiu   $sp, $sp, -8
                sw      $fp, 0($sp)
                sw      $ra, 4($sp)
                move    $fp, $sp
                move    $t8, $a0
                jal     strnlen
                move    $t7, $v0
                addiu   $a0, $v0, 1
                jal     malloc
                addu    $t0, $v0, $t7
                sb      $zero, 0($t0)
                move    $a0, $v0
                move    $a1, $t8
                move    $a2, $t7
                jal     memcpy
                b       leave
