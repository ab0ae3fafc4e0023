# scanf and its kin. Each sets these registers and goes to `scan`:
#
#   $t0  a stream, or 0 to read the string at $a0       $t4  the address of the first argument after the format
#   $t3  the format
#
# `scan` keeps $a1 to $a3 just below the caller's $sp, as printf does.
NOT_READ = -2

# The frame, above $fp, $ra and $s0 to $s7.
STREAM = 40
TEXT = 44
SCRATCH = 48                                    # A number's text, or a byte for each character of a set.
LONGEST_NUMBER = 511
FRAME = 576

                .data
infinity:       .asciiz "infinity"
not_a_number:   .asciiz "nan"

                .text
scanf:
__isoc99_scanf:
__isoc23_scanf:
                addiu   $t4, $sp, -12
                move    $t3, $a0
                la      $t0, __stdin
                b       scan
fscanf:
__isoc99_fscanf:
__isoc23_fscanf:
                lw      $t0, 0($a0)             # So that a null stream faults.
                move    $t0, $a0
                b       after_two
sscanf:
__isoc99_sscanf:
__isoc23_sscanf:
                li      $t0, 0
after_two:      addiu   $t4, $sp, -8
                move    $t3, $a1

# $s0  the place in the format     $s3  the next character, or NOT_READ      $s6  length
# $s1  the next argument           $s4  what is left of the width            $s7  whether to store the value
# $s2  values stored so far        $s5  characters taken so far              $t8  the conversion's letter
scan:           addiu   $sp, $sp, -FRAME
                sw      $fp, 0($sp)
                sw      $ra, 4($sp)
                move    $fp, $sp
                sw      $s0, 8($fp)
                sw      $s1, 12($fp)
                sw      $s2, 16($fp)
                sw      $s3, 20($fp)
                sw      $s4, 24($fp)
                sw      $s5, 28($fp)
                sw      $s6, 32($fp)
                sw      $s7, 36($fp)
                sw      $t0, STREAM($fp)
                sw      $a0, TEXT($fp)
                sw      $a1, 564($fp)
                sw      $a2, 568($fp)
                sw      $a3, 572($fp)
                move    $s0, $t3
                move    $s1, $t4
                li      $s2, 0
                li      $s3, NOT_READ
                li      $s5, 0

directive:      li      $s4, -1
                lbu     $t8, 0($s0)
                addiu   $s0, $s0, 1
                beqz    $t8, finish
                beq     $t8, '%', conversion
                move    $v0, $t8
                jal     __is_space
                beqz    $t0, literal
                jal     skip_space
                b       directive
literal:        jal     peek
                bltz    $v0, input_ended
                bne     $v0, $t8, finish
                jal     take
                b       directive

conversion:     lbu     $t0, 0($s0)
                xori    $s7, $t0, '*'
                bnez    $s7, width
                addiu   $s0, $s0, 1
width:          jal     __read_decimal
                move    $t7, $v0
                jal     __read_length
                beqz    $t8, finish
                beq     $t8, 'n', store_count
                beq     $t8, 'c', begin_field
                beq     $t8, '[', begin_field
                jal     skip_space
                beq     $t8, '%', literal
begin_field:    jal     peek
                bltz    $v0, input_ended
                movn    $s4, $t7, $t7
                li      $a3, 10
                beq     $t8, 'd', integer
                beq     $t8, 'u', integer
                beq     $t8, 's', characters
                beq     $t8, 'c', counted
                beq     $t8, '[', set
                li      $a3, 0
                beq     $t8, 'i', integer
                li      $a3, 8
                beq     $t8, 'o', integer
                li      $a3, 16
                beq     $t8, 'p', integer
                ori     $t0, $t8, 0x20          # In lower case.
                beq     $t0, 'x', integer
                beq     $t0, 'a', real
                addiu   $t0, $t0, -101          # e, f or g
                bltu    $t0, 3, real
                b       finish

store_count:    beqz    $s7, directive
                jal     next_pointer
                move    $v0, $s5
                li      $v1, 0
                jal     __store_integer
                b       directive

# $a3 is the base, or 0 to let the number choose. $t5:$t4 is the value, $t6 the first character, and $t7 counts digits.
integer:        li      $t4, 0
                li      $t5, 0
                li      $t7, 0
                move    $t6, $v0
                beq     $v0, '-', take_sign
                bne     $v0, '+', base_prefix
take_sign:      jal     take
base_prefix:    jal     peek
                bne     $v0, '0', decimal
                jal     take
                li      $t7, 1
                jal     peek
                ori     $v0, $v0, 0x20
                bne     $v0, 'x', octal
                andi    $t0, $a3, 15            # Only bases 0 and 16 take 0x.
                bnez    $t0, next_digit
                jal     take
                li      $a3, 16
octal:          li      $t0, 8
                movz    $a3, $t0, $a3
decimal:        li      $t0, 10
                movz    $a3, $t0, $a3
next_digit:     jal     peek
                jal     __append_digit
                beqz    $v0, end_integer
                jal     take
                addiu   $t7, $t7, 1
                b       next_digit
end_integer:    beqz    $t7, finish
                beqz    $s7, directive
                move    $v0, $t4
                move    $v1, $t5
                bne     $t6, '-', store_integer
                jal     __negate_result
store_integer:  jal     next_pointer
                jal     __store_integer
stored:         addiu   $s2, $s2, 1
                b       directive

# Gathers the number's text at $t4, for the host to convert.
real:           addiu   $t4, $fp, SCRATCH
                li      $t0, LONGEST_NUMBER
                sltu    $t1, $t0, $s4
                movn    $s4, $t0, $t1
                jal     keep_sign
                jal     peek
                ori     $v0, $v0, 0x20
                la      $t6, infinity
                beq     $v0, 'i', word
                la      $t6, not_a_number
                beq     $v0, 'n', word
                li      $t7, 0
                jal     keep_digits
                bne     $v0, '.', exponent
                jal     keep
                jal     keep_digits
exponent:       beqz    $t7, finish
                ori     $v0, $v0, 0x20
                bne     $v0, 'e', convert
                jal     keep
                jal     keep_sign
                jal     keep_digits
                b       convert
word:           lbu     $t7, 0($t6)
                beqz    $t7, convert
                jal     peek
                ori     $v0, $v0, 0x20
                bne     $v0, $t7, convert
                jal     keep
                addiu   $t6, $t6, 1
                b       word
convert:        sb      $zero, 0($t4)
                addiu   $a0, $fp, SCRATCH
                li      $v0, 9001               # parse_double
                syscall
                beqz    $v0, finish
                beqz    $s7, directive
                jal     next_pointer
                mfc1    $v0, $f2
                blez    $s6, store_real
                mfc1    $v0, $f0
                mfhc1   $v1, $f0
                sw      $v1, 4($a0)
store_real:     sw      $v0, 0($a0)
                b       stored

# Marks the characters that the set takes. $t5 is the mark of one that it lists, and $t6 is where the list begins.
set:            lbu     $t0, 0($s0)
                xori    $t0, $t0, '^'
                sltu    $t5, $zero, $t0
                xori    $t1, $t5, 1
                addu    $s0, $s0, $t1
                move    $t6, $s0
                addiu   $t0, $fp, 256
clear_set:      addiu   $t0, $t0, -1
                sb      $t1, SCRATCH($t0)
                bne     $t0, $fp, clear_set
next_member:    lbu     $t0, 0($s0)
                beqz    $t0, finish
                move    $t1, $t0
                beq     $s0, $t6, mark          # The first may be ] or -.
                beq     $t0, ']', end_set
                bne     $t0, '-', mark
                lbu     $t2, -1($s0)
                lbu     $t3, 1($s0)
                beq     $t3, ']', mark
                bltu    $t3, $t2, mark
                move    $t0, $t2
                move    $t1, $t3
mark:           addu    $t2, $fp, $t0
                sb      $t5, SCRATCH($t2)
                addiu   $t0, $t0, 1
                bgeu    $t1, $t0, mark
                addiu   $s0, $s0, 1
                b       next_member
end_set:        addiu   $s0, $s0, 1
                b       characters

counted:        bnez    $t7, characters
                li      $s4, 1

# %s, %c and %[. The characters go to $t4, and $t7 is the count taken before them.
characters:     move    $t7, $s5
                beqz    $s7, next_character
                jal     next_pointer
                move    $t4, $a0
next_character: jal     peek
                bltz    $v0, end_characters
                beq     $t8, 'c', accept
                beq     $t8, '[', test_set
                jal     __is_space
                beqz    $t0, accept
                b       end_characters
test_set:       addu    $t0, $fp, $v0
                lbu     $t0, SCRATCH($t0)
                beqz    $t0, end_characters
accept:         beqz    $s7, discard
                jal     keep
                b       next_character
discard:        jal     take
                b       next_character
end_characters: beq     $s5, $t7, finish
                beqz    $s7, directive
                beq     $t8, 'c', stored
                sb      $zero, 0($t4)
                b       stored

input_ended:    bnez    $s2, finish
                li      $s2, -1
finish:         lw      $a1, STREAM($fp)
                beqz    $a1, leave
                bltz    $s3, leave
                move    $a0, $s3
                jal     ungetc
leave:          move    $v0, $s2
                lw      $s0, 8($fp)
                lw      $s1, 12($fp)
                lw      $s2, 16($fp)
                lw      $s3, 20($fp)
                lw      $s4, 24($fp)
                lw      $s5, 28($fp)
                lw      $s6, 32($fp)
                lw      $s7, 36($fp)
                lw      $ra, 4($sp)
                lw      $fp, 0($sp)
                addiu   $sp, $sp, FRAME
return:         jr      $ra

# The next argument, into $a0.
next_pointer:   lw      $a0, 0($s1)
                addiu   $s1, $s1, 4
                addiu   $t0, $fp, FRAME
                bne     $s1, $t0, return
                addiu   $s1, $s1, 16
                jr      $ra

# The next character, into $v0 without taking it; -1 at the end of the input or of the width.
peek:           li      $v0, -1
                beqz    $s4, return
                bne     $s3, NOT_READ, peeked
                lw      $a0, STREAM($fp)
                beqz    $a0, peek_text
                move    $t1, $ra
                jal     fgetc
                move    $s3, $v0
                move    $ra, $t1
                jr      $ra
peek_text:      lw      $t0, TEXT($fp)
                addu    $t0, $t0, $s5
                lbu     $s3, 0($t0)
                movz    $s3, $v0, $s3
peeked:         move    $v0, $s3
                jr      $ra

# Takes the character that was peeked at. `keep` also adds it to the text at $t4.
keep:           sb      $s3, 0($t4)
                addiu   $t4, $t4, 1
take:           li      $s3, NOT_READ
                addiu   $s4, $s4, -1
                addiu   $s5, $s5, 1
                jr      $ra

keep_sign:      move    $t9, $ra
                jal     peek
                move    $ra, $t9
                beq     $v0, '-', keep
                beq     $v0, '+', keep
                jr      $ra

# Counts them in $t7, and leaves the character after them in $v0.
keep_digits:    move    $t9, $ra
another_digit:  jal     peek
                addiu   $t0, $v0, -48
                bgeu    $t0, 10, resume
                jal     keep
                addiu   $t7, $t7, 1
                b       another_digit

skip_space:     move    $t9, $ra
another_space:  jal     peek
                jal     __is_space
                beqz    $t0, resume
                jal     take
                b       another_space
resume:         move    $ra, $t9
                jr      $ra
