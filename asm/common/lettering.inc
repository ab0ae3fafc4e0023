# lettering.inc: text in the font of font.inc, at any size up to HUGE.
#
# The first time a character is needed at a size, its dots are joined with a
# round pen into a "glyph": a byte for each pixel, which says how much ink it
# takes. A glyph is 5 * size + 2 pixels wide and 9 * size + 2 high.

        .globl  draw_text, draw_centred, draw_lines, draw_symbol, text_width, decimal

        .eqv    BAND 12                 # characters side by side in the font
        .eqv    FONT_PITCH 71           # bytes in a row of a band
        .eqv    CHARACTERS 108
        .eqv    DOTLESS_I 128           # in the font; the accents follow it

        .data
glyphs: .word   0 : CHARACTERS * (HUGE + 1)     # by size, then by character
# Each way that a stroke leaves a dot: across, down, and the mark that asks for
# it. The other four ways are the same strokes, seen from their far ends.
ways:   .byte   1, 0, 0,  0, 1, 0,  1, 1, '`',  -1, 1, '/'
ways_end:
# The letters from U+00C0 to U+00FF, and their accents: 1 is grave, 2 acute,
# 3 circumflex and 4 diaeresis.
plain_letters:  .ascii  "AAAAAAACEEEEIIIIDNOOOOOxOUUUUY?saaaaaaaceeeeiiiidnooooo/ouuuuy?y"
accents:        .ascii  "1230400012341234001230400123420012304000123412340012304001234204"
symbol:         .asciiz "?"
digits:         .space  11

        .text

# shape_of: finds a character in the font.
#   $a0 = the character
#   $v0 = the address of its top left dot
shape_of:
        addiu   $t0, $a0, -32
        li      $t1, BAND
        divu    $t0, $t1
        mflo    $t0
        mfhi    $t1
        mul     $t0, $t0, FONT_PITCH * 9
        mul     $t1, $t1, 6
        addu    $t0, $t0, $t1
        la      $v0, font($t0)
        jr      $ra

# advance_of: the width of a character with the gap after it.
#   $a0 = the character
#   $v0 = the width in dots
advance_of:
        enter
        jal     shape_of
        li      $t0, 4                  # $t0 = the last column that may be used
advance_of_column:
        addu    $t1, $v0, $t0
        addiu   $t2, $t1, FONT_PITCH * 9
advance_of_dot:
        lbu     $t3, ($t1)
        bne     $t3, '.', advance_of_found
        addiu   $t1, $t1, FONT_PITCH
        bne     $t1, $t2, advance_of_dot
        addiu   $t0, $t0, -1
        bgez    $t0, advance_of_column
        li      $t0, 2                  # a space
advance_of_found:
        addiu   $v0, $t0, 2
        leave

# is_joined: whether a stroke leaves a dot in some way.
#   $a0 = the dot's address, $a1, $a2 = its column and row, $a3 = the way
#   $v0 = 1 or 0
is_joined:
        lb      $t0, ($a3)
        lb      $t1, 1($a3)
        lb      $t2, 2($a3)
        addu    $a1, $a1, $t0
        addu    $a2, $a2, $t1
        bgtu    $a1, 4, is_joined_no
        bgtu    $a2, 8, is_joined_no
        mul     $t1, $t1, FONT_PITCH
        addu    $t1, $a0, $t1           # $t1 = the dot below, for a diagonal
        addu    $t3, $t1, $t0
        lbu     $t3, ($t3)              # $t3, $t4 = the marks at the two ends
        lbu     $t4, ($a0)
        beq     $t3, '.', is_joined_no
        beq     $t3, $t2, is_joined_yes
        beq     $t4, $t2, is_joined_yes
        bne     $t3, '#', is_joined_no
        bne     $t4, '#', is_joined_no
        beqz    $t2, is_joined_yes
        addu    $t0, $a0, $t0
        lbu     $t0, ($t0)
        lbu     $t1, ($t1)
        beq     $t0, '#', is_joined_no
        beq     $t1, '#', is_joined_no
is_joined_yes:
        li      $v0, 1
        jr      $ra
is_joined_no:
        li      $v0, 0
        jr      $ra

# press_pen: inks a round spot in a glyph, within a square of size + 2 pixels.
#   $a0 = the square's top left byte, $a1 = the size, $a2 = the glyph's width
press_pen:
        enter
        move    $s0, $a0
        move    $s1, $a1
        move    $s2, $a2
        addiu   $s3, $s1, 1
        negu    $s4, $s3                # $s5, $s4 = half pixels from the centre
press_pen_row:
        negu    $s5, $s3
        move    $s6, $s0
press_pen_pixel:
        lbu     $t0, ($s6)
        beq     $t0, 255, press_pen_next
        move    $a0, $s5
        move    $a1, $s4
        move    $a2, $s1
        jal     coverage
        srl     $t0, $v0, 8
        subu    $v0, $v0, $t0           # 256 does not fit in a byte
        lbu     $t0, ($s6)
        bge     $t0, $v0, press_pen_next
        sb      $v0, ($s6)
press_pen_next:
        addiu   $s6, $s6, 1
        addiu   $s5, $s5, 2
        ble     $s5, $s3, press_pen_pixel
        addu    $s0, $s0, $s2
        addiu   $s4, $s4, 2
        ble     $s4, $s3, press_pen_row
        leave

# draw_stroke: moves the pen from a dot up to the next.
#   $a0-$a2 as for press_pen, $a3 = the way
draw_stroke:
        enter
        move    $s0, $a0
        move    $s1, $a1
        move    $s2, $a2
        lb      $t0, ($a3)
        lb      $t1, 1($a3)
        mul     $s3, $t1, $s2
        addu    $s3, $s3, $t0           # $s3 = bytes from one spot to the next
        move    $s4, $s1
draw_stroke_spot:
        addu    $s0, $s0, $s3
        move    $a0, $s0
        move    $a1, $s1
        move    $a2, $s2
        jal     press_pen
        addiu   $s4, $s4, -1
        bgt     $s4, 1, draw_stroke_spot
        leave

# trace_glyph: draws every dot and stroke of a character.
#   $a0 = its shape, $a1 = the size, $a2 = a blank glyph
trace_glyph:
        enter
        move    $s0, $a0                # $s0 = the dot, in column $s4 of row $s5
        move    $s1, $a1
        move    $s2, $a2
        mul     $s3, $s1, 5
        addiu   $s3, $s3, 2             # $s3 = the glyph's width
        li      $s5, 0
trace_glyph_row:
        li      $s4, 0
trace_glyph_dot:
        lbu     $t0, ($s0)
        beq     $t0, '.', trace_glyph_next
        mul     $s6, $s5, $s3
        addu    $s6, $s6, $s4
        mul     $s6, $s6, $s1
        addu    $s6, $s2, $s6           # $s6 = the dot's place in the glyph
        move    $a0, $s6
        move    $a1, $s1
        move    $a2, $s3
        jal     press_pen
        la      $s7, ways
trace_glyph_way:
        move    $a0, $s0
        move    $a1, $s4
        move    $a2, $s5
        move    $a3, $s7
        jal     is_joined
        beqz    $v0, trace_glyph_next_way
        move    $a0, $s6
        move    $a1, $s1
        move    $a2, $s3
        move    $a3, $s7
        jal     draw_stroke
trace_glyph_next_way:
        addiu   $s7, $s7, 3
        la      $t0, ways_end
        bne     $s7, $t0, trace_glyph_way
trace_glyph_next:
        addiu   $s0, $s0, 1
        addiu   $s4, $s4, 1
        blt     $s4, 5, trace_glyph_dot
        addiu   $s0, $s0, FONT_PITCH - 5
        addiu   $s5, $s5, 1
        blt     $s5, 9, trace_glyph_row
        leave

# glyph_of: the glyph of a character, made now if it is new.
#   $a0 = the character, $a1 = the size
#   $v0 = its address
glyph_of:
        enter
        mul     $t0, $a1, CHARACTERS
        addu    $t0, $t0, $a0
        addiu   $t0, $t0, -32
        sll     $t0, $t0, 2
        lw      $s0, glyphs($t0)
        bnez    $s0, glyph_of_return
        move    $s1, $a0
        move    $s2, $a1
        mul     $a0, $s2, 5
        addiu   $a0, $a0, 2
        mul     $t1, $s2, 9
        addiu   $t1, $t1, 2
        mul     $a0, $a0, $t1
        li      $v0, 9                  # sbrk
        syscall
        move    $s0, $v0
        sw      $s0, glyphs($t0)
        addu    $t1, $s0, $a0
glyph_of_clear:
        addiu   $t1, $t1, -1
        sb      $zero, ($t1)
        bne     $t1, $s0, glyph_of_clear
        move    $a0, $s1
        jal     shape_of
        move    $a0, $v0
        move    $a1, $s2
        move    $a2, $s0
        jal     trace_glyph
glyph_of_return:
        move    $v0, $s0
        leave

# draw_glyph: puts a glyph on the screen in `ink`.
#   $a0 = the glyph, $a1 = the address of its top left pixel, $a2 = the size
draw_glyph:
        enter
        move    $s0, $a0
        move    $s1, $a1
        mul     $s2, $a2, 5
        addiu   $s2, $s2, 2
        mul     $s3, $a2, 9
        addiu   $s3, $s3, 2             # $s3 = the rows left
draw_glyph_row:
        move    $s4, $s1
        addu    $s5, $s0, $s2
draw_glyph_pixel:
        lbu     $a2, ($s0)
        beqz    $a2, draw_glyph_next
        lw      $v0, ink
        beq     $a2, 255, draw_glyph_store
        lw      $a0, ($s4)
        move    $a1, $v0
        jal     mix
draw_glyph_store:
        sw      $v0, ($s4)
draw_glyph_next:
        addiu   $s0, $s0, 1
        addiu   $s4, $s4, 4
        bne     $s0, $s5, draw_glyph_pixel
        addiu   $s1, $s1, SCREEN_PITCH
        addiu   $s3, $s3, -1
        bnez    $s3, draw_glyph_row
        leave

# decode: reads a character of UTF-8. One that the font lacks is a question mark.
#   $a0 = its address
#   $v0 = its shape, plus 256 times its accent's if it has one; $v1 = the next address
decode:
        lbu     $t0, ($a0)
        move    $v0, $t0
        addiu   $v1, $a0, 1
        blt     $t0, 128, decode_return
        li      $v0, '?'
decode_more:
        lbu     $t1, ($v1)
        addiu   $t1, $t1, -128
        bgeu    $t1, 64, decode_return
        addiu   $v1, $v1, 1
        bne     $t0, 0xc3, decode_more
        lbu     $v0, plain_letters($t1)
        lbu     $t1, accents($t1)
        beq     $t1, '0', decode_return
        bne     $v0, 'i', decode_accent
        li      $v0, DOTLESS_I
decode_accent:
        addiu   $t1, $t1, DOTLESS_I - '0'
        sll     $t1, $t1, 8
        or      $v0, $v0, $t1
decode_return:
        jr      $ra

# text_width: measures a line, which ends at a zero byte or a newline.
#   $a0 = the text, $a1 = the size
#   $v0 = the width in pixels
text_width:
        enter
        move    $s0, $a0
        move    $s1, $a1
        li      $s2, 0
text_width_character:
        lbu     $t0, ($s0)
        blt     $t0, ' ', text_width_return
        move    $a0, $s0
        jal     decode
        move    $s0, $v1
        andi    $a0, $v0, 255
        jal     advance_of
        addu    $s2, $s2, $v0
        j       text_width_character
text_width_return:
        mul     $v0, $s2, $s1
        leave

# draw_shape: puts one shape of the font on the screen in `ink`.
#   $a0, $a1 = left and top, $a2 = the shape, $a3 = the size
draw_shape:
        enter
        move    $s1, $a2
        move    $s2, $a3
        addiu   $a0, $a0, -1
        addiu   $a1, $a1, -1
        jal     pixel_address
        move    $s0, $v0
        move    $a0, $s1
        move    $a1, $s2
        jal     glyph_of
        move    $a0, $v0
        move    $a1, $s0
        move    $a2, $s2
        jal     draw_glyph
        leave

# write_shape: for draw_text, calls draw_shape at the size in $s3.
        .macro  write_shape(%x, %y, %shape)
        move    $a0, %x
        move    $a1, %y
        move    $a2, %shape
        move    $a3, $s3
        jal     draw_shape
        .end_macro

# draw_text: writes a line of UTF-8 in `ink`. An accent rises above the top.
#   $a0, $a1 = left and top, $a2 = the text, $a3 = the size
#   $v0 = the x where more text would go, $v1 = the address of the line's end
draw_text:
        enter
        move    $s0, $a0
        move    $s1, $a1
        move    $s2, $a2
        move    $s3, $a3
draw_text_character:
        lbu     $t0, ($s2)
        blt     $t0, ' ', draw_text_return
        move    $a0, $s2
        jal     decode
        move    $s2, $v1
        andi    $s4, $v0, 255           # $s4 = the letter, and $s5 = its accent
        srl     $s5, $v0, 8
        write_shape($s0, $s1, $s4)
        move    $a0, $s4
        jal     advance_of
        mul     $s6, $v0, $s3           # $s6 = its width
        beqz    $s5, draw_text_next
        sll     $t0, $s3, 2             # an accent and its gap are four dots wide
        subu    $t0, $s6, $t0
        sra     $t0, $t0, 1
        addu    $t0, $s0, $t0
        subu    $t1, $s1, $s3
        bge     $s4, 'a', draw_text_accent
        subu    $t1, $t1, $s3           # a capital is two dots higher
        subu    $t1, $t1, $s3
draw_text_accent:
        write_shape($t0, $t1, $s5)
draw_text_next:
        addu    $s0, $s0, $s6
        j       draw_text_character
draw_text_return:
        move    $v0, $s0
        move    $v1, $s2
        leave

# draw_centred: as draw_text, but $a0 = the x of the middle.
draw_centred:
        enter
        move    $s0, $a0
        move    $s1, $a1
        move    $s2, $a2
        move    $s3, $a3
        move    $a0, $s2
        move    $a1, $s3
        jal     text_width
        subu    $v0, $v0, $s3           # the last gap is not part of the text
        sra     $v0, $v0, 1
        subu    $t0, $s0, $v0
        write(draw_text, $t0, $s1, ($s2), $s3)
        leave

# draw_lines: as draw_text, for several lines. An empty one is half as high.
draw_lines:
        enter
        move    $s0, $a0
        move    $s1, $a1
        move    $s2, $a2
        move    $s3, $a3
draw_lines_line:
        write(draw_text, $s0, $s1, ($s2), $s3)
        mul     $t0, $s3, 11
        seq     $t1, $v1, $s2
        srlv    $t0, $t0, $t1
        addu    $s1, $s1, $t0
        addiu   $s2, $v1, 1
        lbu     $t0, ($v1)
        bnez    $t0, draw_lines_line
        leave

# draw_symbol: a character, centred on a point.
#   $a0, $a1 = the point, $a2 = the character
draw_symbol:
        sb      $a2, symbol
        addiu   $a1, $a1, -7
        la      $a2, symbol
        li      $a3, SMALL
        j       draw_centred

# decimal: spells a number that is not negative.
#   $a0 = the number
#   $v0 = the text, which lasts until the next call
decimal:
        la      $v0, digits+10
decimal_digit:
        remu    $t0, $a0, 10
        divu    $a0, $a0, 10
        addiu   $t0, $t0, '0'
        addiu   $v0, $v0, -1
        sb      $t0, ($v0)
        bnez    $a0, decimal_digit
        jr      $ra
