# wrapping.inc: small text, broken into lines between its words.

        .globl  draw_wrapped

        .eqv    WRAPPED_LINE 22         # pixels from one line to the next
        .eqv    PARAGRAPH_GAP 9
        .eqv    LONGEST_WORD 40         # bytes

        .data
next_word:      .space  LONGEST_WORD + 2

        .text

# take_word: copies a word, and the space after it, to `next_word`.
#   $a0 = the text
#   $v0 = what follows
take_word:
        move    $v0, $a0
        li      $t0, 0
take_word_byte:
        lbu     $t1, ($v0)
        blt     $t1, ' ', take_word_end
        sb      $t1, next_word($t0)
        addiu   $t0, $t0, 1
        addiu   $v0, $v0, 1
        beq     $t1, ' ', take_word_end
        ble     $t0, LONGEST_WORD, take_word_byte
take_word_end:
        sb      $zero, next_word($t0)
        jr      $ra

# draw_wrapped: writes paragraphs, which newlines separate, in `ink`.
#   $a0, $a1 = left and top, $a2 = the text, $a3 = the width
#   $v0 = the top of another paragraph
draw_wrapped:
        enter
        move    $s0, $a0
        move    $s1, $a1
        move    $s2, $a2
        addu    $s3, $a0, $a3           # $s3 = the right edge
draw_wrapped_paragraph:
        move    $s4, $s0                # $s4, $s1 = where the next word goes
draw_wrapped_word:
        move    $a0, $s2
        jal     take_word
        move    $s2, $v0
        la      $a0, next_word
        li      $a1, SMALL
        jal     text_width
        addu    $t0, $s4, $v0
        ble     $t0, $s3, draw_wrapped_write
        beq     $s4, $s0, draw_wrapped_write
        move    $s4, $s0
        addiu   $s1, $s1, WRAPPED_LINE
draw_wrapped_write:
        write(draw_text, $s4, $s1, next_word, SMALL)
        move    $s4, $v0
        lbu     $t0, ($s2)
        bge     $t0, ' ', draw_wrapped_word
        addiu   $s1, $s1, WRAPPED_LINE + PARAGRAPH_GAP
        addiu   $s2, $s2, 1
        bnez    $t0, draw_wrapped_paragraph
        move    $v0, $s1
        leave
