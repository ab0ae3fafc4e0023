# Writing characters, strings and blocks to a stream.
                .text
putchar:
                la      $a1, __stdout
fputc:
putc:
_IO_putc:
                andi    $t0, $a0, 0xff
                addiu   $sp, $sp, -8
                sb      $t0, 0($sp)
                lw      $a0, 0($a1)
                move    $a1, $sp
                li      $a2, 1
                li      $v0, 15                 # write
                syscall
                addiu   $sp, $sp, 8
                bltz    $v0, return
                move    $v0, $t0
return:         jr      $ra

fputs:
                move    $a2, $a0
find_end:       lbu     $t0, 0($a2)
                addiu   $a2, $a2, 1
                bnez    $t0, find_end
                subu    $a2, $a2, $a0
                addiu   $a2, $a2, -1
                lw      $t0, 0($a1)
                move    $a1, $a0
                move    $a0, $t0
                li      $v0, 15                 # write
                syscall
                jr      $ra

puts:
                addiu   $sp, $sp, -16
                sw      $fp, 0($sp)
                sw      $ra, 4($sp)
                move    $fp, $sp
                la      $a1, __stdout
                jal     fputs
                sw      $v0, 8($fp)
                li      $a0, '\n'
                jal     putchar
                lw      $v0, 8($fp)
                addiu   $v0, $v0, 1
                lw      $ra, 4($sp)
                lw      $fp, 0($sp)
                addiu   $sp, $sp, 16
                jr      $ra

# fwrite(items, size, count, stream)
fwrite:
                move    $t0, $a2
                mul     $a2, $a1, $a2
                move    $a1, $a0
                lw      $a0, 0($a3)
                li      $v0, 15                 # write
                syscall
                slt     $v0, $zero, $v0
                movn    $v0, $t0, $v0
                jr      $ra
