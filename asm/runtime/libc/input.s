# Reading characters, lines and blocks. A stream is read a byte at a time, so no line is asked for before it is needed.
                .text
getchar:
                la      $a0, __stdin

# Of the temporaries, this changes only $a0 to $a2 and $t0, which the library relies on.
fgetc:
getc:
_IO_getc:
                move    $t0, $a0
                lw      $v0, 4($t0)
                bltz    $v0, read_byte
                li      $a0, -1
                sw      $a0, 4($t0)
                jr      $ra
read_byte:      addiu   $sp, $sp, -8
                lw      $a0, 0($t0)
                move    $a1, $sp
                li      $a2, 1
                li      $v0, 14                 # read
                syscall
                blez    $v0, ended
                lbu     $v0, 0($sp)
                addiu   $sp, $sp, 8
                jr      $ra
ended:          sw      $a2, 8($t0)
                addiu   $sp, $sp, 8
end_of_file:    li      $v0, -1
                jr      $ra

ungetc:
                beq     $a0, -1, end_of_file
                andi    $v0, $a0, 0xff
                sw      $v0, 4($a1)
                sw      $zero, 8($a1)
                jr      $ra

# fgets(buffer, size, stream)
fgets:
                li      $v0, 0
                blez    $a1, return
                addiu   $sp, $sp, -8
                sw      $fp, 0($sp)
                sw      $ra, 4($sp)
                move    $fp, $sp
                move    $t1, $a0                # The buffer,
                move    $t2, $a0                # the next place in it,
                addu    $t3, $a0, $a1
                addiu   $t3, $t3, -1            # and its last.
                move    $a3, $a2
next_of_line:   beq     $t2, $t3, end_line
                move    $a0, $a3
                jal     fgetc
                bltz    $v0, input_ended
                sb      $v0, 0($t2)
                addiu   $t2, $t2, 1
                bne     $v0, '\n', next_of_line
input_ended:    li      $v0, 0
                beq     $t2, $t1, leave
end_line:       sb      $zero, 0($t2)
                move    $v0, $t1
leave:          lw      $ra, 4($sp)
                lw      $fp, 0($sp)
                addiu   $sp, $sp, 8
return:         jr      $ra

# fread(items, size, count, stream)
fread:
                li      $v0, 0
                beqz    $a1, return
                addiu   $sp, $sp, -8
                sw      $fp, 0($sp)
                sw      $ra, 4($sp)
                move    $fp, $sp
                move    $t1, $a0
                move    $t2, $a0
                mul     $t3, $a1, $a2
                addu    $t3, $t3, $a0
                move    $t4, $a1
next_of_block:  beq     $t2, $t3, count_items
                move    $a0, $a3
                jal     fgetc
                bltz    $v0, count_items
                sb      $v0, 0($t2)
                addiu   $t2, $t2, 1
                b       next_of_block
count_items:    subu    $t2, $t2, $t1
                divu    $t2, $t4
                mflo    $v0
                b       leave
