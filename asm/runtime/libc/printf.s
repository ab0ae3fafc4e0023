# printf and its kin. Each sets these registers and goes to `format`:
#
#   $t0  a descriptor, or STRING or CHECKED_STRING      $t3  the format
#   $t1  the string's buffer, and $t2 its size          $t4  the address of the first argument after the format
#
# `format` keeps $a0 to $a3 just below the caller's $sp, and not in the 16 bytes above it, which hand-written callers
# often do not reserve. So $a1 is at -12($sp), and the fifth argument at 16($sp).
STRING = -1
CHECKED_STRING = -2

# A flag's bit is its place in `flag_letters`. System call 9000 takes the same bits.
LEFT = 1
PLUS = 2
SPACE = 4
ALTERNATE = 8
ZEROS = 16

# The frame, above $fp, $ra and $s0 to $s7.
DESCRIPTOR = 40
BUFFER = 44
ROOM = 48                                       # With that for the final zero.
DIGITS_END = 80
FRAME = 96

                .data
flag_letters:   .asciiz "-+ #0'"
signs:          .ascii  "-+ "
lower_digits:   .ascii  "0123456789abcdef0x"
upper_digits:   .ascii  "0123456789ABCDEF0X"
spaces:         .ascii  "                "
zeros:          .ascii  "0000000000000000"
null_pointer:   .ascii  "(nil)"

                .text
printf:
                addiu   $t4, $sp, -12
                move    $t3, $a0
                b       to_stdout
vprintf:
                move    $t4, $a1
                move    $t3, $a0
                b       to_stdout
__printf_chk:
                addiu   $t4, $sp, -8
                move    $t3, $a1
                b       to_stdout
__vprintf_chk:
                move    $t4, $a2
                move    $t3, $a1
to_stdout:      li      $t0, 1
                b       format

fprintf:
                addiu   $t4, $sp, -8
                move    $t3, $a1
                b       to_stream
vfprintf:
                move    $t4, $a2
                move    $t3, $a1
                b       to_stream
__fprintf_chk:
                addiu   $t4, $sp, -4
                move    $t3, $a2
                b       to_stream
__vfprintf_chk:
                move    $t4, $a3
                move    $t3, $a2
to_stream:      lw      $t0, 0($a0)
                b       format

sprintf:
                addiu   $t4, $sp, -8
                b       unlimited
vsprintf:
                move    $t4, $a2
unlimited:      move    $t3, $a1
                li      $t2, -1
                b       to_string
snprintf:
                addiu   $t4, $sp, -4
                b       limited
vsnprintf:
                move    $t4, $a3
limited:        move    $t3, $a2
                move    $t2, $a1
to_string:      li      $t0, STRING
                move    $t1, $a0
                b       format

# (buffer, flag, the buffer's true size, format, ...)
__sprintf_chk:
                addiu   $t4, $sp, 16
                b       checked
__vsprintf_chk:
                lw      $t4, 16($sp)
checked:        li      $t0, CHECKED_STRING
                move    $t1, $a0
                move    $t2, $a2
                move    $t3, $a3
                b       format

# (buffer, size, flag, the buffer's true size, format, ...)
__snprintf_chk:
                addiu   $t4, $sp, 20
                b       check_size
__vsnprintf_chk:
                lw      $t4, 20($sp)
check_size:     bltu    $a3, $a1, __chk_fail
                lw      $t3, 16($sp)
                move    $t2, $a1
                b       to_string

# $s0  the place in the format     $s3  flags                 $s6  length: 1 more for each l, and 1 less for each h
# $s1  the next argument           $s4  width                 $s7  the conversion's %
# $s2  characters so far           $s5  precision, or -1      $t8  the conversion's letter
format:         addiu   $sp, $sp, -FRAME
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
                sw      $t0, DESCRIPTOR($fp)
                sw      $t1, BUFFER($fp)
                sw      $t2, ROOM($fp)
                sw      $a1, 84($fp)
                sw      $a2, 88($fp)
                sw      $a3, 92($fp)
                move    $s0, $t3
                move    $s1, $t4
                li      $s2, 0

plain_text:     move    $a0, $s0
                li      $t1, '%'
find_percent:   lbu     $t8, 0($s0)
                addiu   $s0, $s0, 1
                beq     $t8, $t1, emit_text
                bnez    $t8, find_percent
emit_text:      addiu   $s7, $s0, -1
                subu    $a1, $s7, $a0
                jal     emit
                beqz    $t8, finish

                li      $s3, 0
next_flag:      lbu     $t8, 0($s0)
                bgt     $t8, '0', width
                la      $t0, flag_letters
                li      $t1, 1
try_flag:       lbu     $t2, 0($t0)
                beqz    $t2, width
                beq     $t2, $t8, set_flag
                addiu   $t0, $t0, 1
                sll     $t1, $t1, 1
                b       try_flag
set_flag:       or      $s3, $s3, $t1
                addiu   $s0, $s0, 1
                b       next_flag

width:          jal     read_count
                move    $s4, $v0
                bgez    $s4, precision
                subu    $s4, $zero, $s4
                ori     $s3, $s3, LEFT
precision:      li      $s5, -1
                lbu     $t8, 0($s0)
                bne     $t8, '.', length
                addiu   $s0, $s0, 1
                jal     read_count
                move    $s5, $v0
length:         jal     __read_length

                li      $t6, 0                  # No prefix,
                li      $t7, 0                  # and no zeros.
                beq     $t8, 'd', signed
                beq     $t8, 's', string
                beq     $t8, 'c', character
                beq     $t8, 'i', signed
                li      $a3, 10
                beq     $t8, 'u', unsigned
                li      $a3, 8
                beq     $t8, 'o', unsigned
                li      $a3, 16
                beq     $t8, 'p', pointer
                beq     $t8, 'n', store_count
                ori     $t0, $t8, 0x20          # In lower case.
                beq     $t0, 'x', unsigned
                beq     $t0, 'a', real
                addiu   $t0, $t0, -101          # e, f or g
                bltu    $t0, 3, real
                beqz    $t8, cut_short
                bne     $t8, '%', unknown
                addiu   $s7, $s0, -1
unknown:        move    $a0, $s7
                subu    $a1, $s0, $s7
                jal     emit
                b       plain_text

store_count:    jal     next_word
                move    $a0, $v0
                move    $v0, $s2
                li      $v1, 0
                jal     __store_integer
                b       plain_text

character:      jal     next_word
                addiu   $s6, $fp, DIGITS_END - 1
                sb      $v0, 0($s6)
                li      $s7, 1
                b       field

string:         jal     next_word
                move    $s6, $v0
                li      $s7, 0
measure:        beq     $s7, $s5, field
                addu    $t0, $s6, $s7
                lbu     $t0, 0($t0)
                beqz    $t0, field
                addiu   $s7, $s7, 1
                b       measure

# The host writes the number, into stack space that is enough for any double with this width and precision.
real:           jal     next_pair
                mtc1    $v0, $f12
                mthc1   $v1, $f12
                addiu   $a1, $s4, 336
                bltz    $s5, make_room
                addu    $a1, $a1, $s5
make_room:      srl     $a1, $a1, 3
                sll     $a1, $a1, 3
                subu    $sp, $sp, $a1
                move    $a0, $sp
                sll     $a2, $s3, 8
                or      $a2, $a2, $t8
                move    $a3, $s5
                move    $v1, $s4
                li      $v0, 9000               # format_double
                syscall
                move    $a1, $v0
                jal     emit
                move    $sp, $fp
                b       plain_text

pointer:        jal     next_word
                li      $v1, 0
                li      $t8, 'x'
                ori     $s3, $s3, ALTERNATE
                bnez    $v0, hex_prefix
                la      $s6, null_pointer
                li      $s7, 5
                b       field

unsigned:       blt     $s6, 2, unsigned_word
                jal     next_pair
                b       hex_prefix
unsigned_word:  jal     next_word
                li      $v1, 0
                bgez    $s6, hex_prefix
                andi    $v0, $v0, 0xffff
                beq     $s6, -1, hex_prefix
                andi    $v0, $v0, 0xff
hex_prefix:     la      $a2, lower_digits
                bne     $t8, 'X', have_digits
                la      $a2, upper_digits
have_digits:    andi    $t0, $s3, ALTERNATE
                beqz    $t0, digits
                bne     $a3, 16, digits
                or      $t0, $v0, $v1
                beqz    $t0, digits
                addiu   $t5, $a2, 16
                li      $t6, 2
                b       digits

signed:         blt     $s6, 2, signed_word
                jal     next_pair
                b       sign
signed_word:    jal     next_word
                bgez    $s6, extend
                li      $t0, 16
                beq     $s6, -1, narrow
                li      $t0, 24
narrow:         sllv    $v0, $v0, $t0
                srav    $v0, $v0, $t0
extend:         sra     $v1, $v0, 31
sign:           li      $a3, 10
                la      $a2, lower_digits
                la      $t5, signs
                li      $t6, 1
                bgez    $v1, positive
                jal     __negate_result
                b       digits
positive:       addiu   $t5, $t5, 1
                andi    $t0, $s3, PLUS
                bnez    $t0, digits
                addiu   $t5, $t5, 1
                andi    $t0, $s3, SPACE
                movz    $t6, $zero, $t0

# Writes $v1:$v0 in base $a3, from its last digit. Zero has no digits here: it is made by the precision.
digits:         addiu   $s6, $fp, DIGITS_END
next_digit:     bnez    $v1, long_division
                beqz    $v0, leading_zeros
                divu    $v0, $a3
                mflo    $v0
put_digit:      mfhi    $t0
                addu    $t0, $a2, $t0
                lbu     $t0, 0($t0)
                addiu   $s6, $s6, -1
                sb      $t0, 0($s6)
                b       next_digit
long_division:  divu    $v1, $a3                # The low word goes in halves, so that each fits beside a remainder.
                mflo    $v1
                mfhi    $t0
                sll     $t0, $t0, 16
                srl     $t1, $v0, 16
                or      $t0, $t0, $t1
                divu    $t0, $a3
                mflo    $t2
                mfhi    $t0
                sll     $t0, $t0, 16
                andi    $t1, $v0, 0xffff
                or      $t0, $t0, $t1
                divu    $t0, $a3
                mflo    $v0
                sll     $t2, $t2, 16
                or      $v0, $v0, $t2
                b       put_digit

leading_zeros:  addiu   $s7, $fp, DIGITS_END
                subu    $s7, $s7, $s6
                bgez    $s5, count_zeros
                li      $s5, 1
                andi    $t0, $s3, LEFT + ZEROS
                bne     $t0, ZEROS, count_zeros
                subu    $t0, $s4, $t6           # The 0 flag is a precision that fills the width.
                blez    $t0, count_zeros
                move    $s5, $t0
count_zeros:    subu    $t7, $s5, $s7
                bgtz    $t7, field
                li      $t7, 0
                bne     $t8, 'o', field
                andi    $t0, $s3, ALTERNATE
                sltu    $t7, $zero, $t0

# Emits the $t6 characters at $t5, then $t7 zeros, then the $s7 characters at $s6, with spaces to fill the width.
field:          subu    $s4, $s4, $t6
                subu    $s4, $s4, $t7
                subu    $s4, $s4, $s7
                andi    $t0, $s3, LEFT
                bnez    $t0, prefix
                la      $a3, spaces
                move    $t4, $s4
                jal     repeat
                li      $s4, 0
prefix:         move    $a0, $t5
                move    $a1, $t6
                jal     emit
                la      $a3, zeros
                move    $t4, $t7
                jal     repeat
                move    $a0, $s6
                move    $a1, $s7
                jal     emit
                la      $a3, spaces
                move    $t4, $s4
                jal     repeat
                b       plain_text

cut_short:      li      $s2, -1
finish:         lw      $t0, DESCRIPTOR($fp)
                bgez    $t0, leave
                lw      $t0, ROOM($fp)
                beqz    $t0, leave
                lw      $t0, BUFFER($fp)
                sb      $zero, 0($t0)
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

# A width or precision, into $v0: digits, or * for an argument.
read_count:     lbu     $t0, 0($s0)
                bne     $t0, '*', __read_decimal
                addiu   $s0, $s0, 1

# The next argument, into $v0, or $v1:$v0 for one of 8 bytes.
next_word:      lw      $v0, 0($s1)
advance:        addiu   $s1, $s1, 4
                addiu   $t0, $fp, FRAME
                bne     $s1, $t0, return
                addiu   $s1, $s1, 16
                jr      $ra
next_pair:      move    $t9, $ra
                xor     $t0, $s1, $fp           # Aligned as $sp is, which SPIM and MARS start at an odd word.
                andi    $t0, $t0, 4
                beqz    $t0, load_pair
                jal     advance
load_pair:      jal     next_word
                lw      $v1, 0($s1)
                jal     advance
                move    $ra, $t9
                jr      $ra

# Emits $t4 of the character of which $a3 has sixteen.
repeat:         blez    $t4, return
                move    $t9, $ra
next_run:       move    $a0, $a3
                li      $a1, 16
                slt     $t0, $t4, $a1
                movn    $a1, $t4, $t0
                jal     emit
                addiu   $t4, $t4, -16
                bgtz    $t4, next_run
                move    $ra, $t9
                jr      $ra

# Emits the $a1 characters at $a0. Changes $v0, $a0 to $a2, and $t0 to $t3.
emit:           beqz    $a1, return
                addu    $s2, $s2, $a1
                lw      $t0, DESCRIPTOR($fp)
                bltz    $t0, append
                move    $a2, $a1
                move    $a1, $a0
                move    $a0, $t0
                li      $v0, 15                 # write
                syscall
                jr      $ra
append:         lw      $t1, BUFFER($fp)
                lw      $t2, ROOM($fp)
next_byte:      bltu    $t2, 2, full
                lbu     $t3, 0($a0)
                sb      $t3, 0($t1)
                addiu   $a0, $a0, 1
                addiu   $t1, $t1, 1
                addiu   $t2, $t2, -1
                addiu   $a1, $a1, -1
                bnez    $a1, next_byte
appended:       sw      $t1, BUFFER($fp)
                sw      $t2, ROOM($fp)
                jr      $ra
full:           beq     $t0, STRING, appended
                j       __chk_fail
