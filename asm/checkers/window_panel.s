# window_panel.s: beside the board, a card for each player and the message between.

        .include "window.inc"
        .globl  draw_cards, draw_headline, draw_message, draw_badge, count_taken

        .eqv    CARD_HEIGHT     60
        .eqv    HEADLINE_TOP    76
        .eqv    MESSAGE_TOP     106
        .eqv    MESSAGE_BOTTOM  242

        .data
card_tops:      .word   246, 10         # the side at the bottom of the board, and the other
side_names:     .word   white_phrase, black_phrase

white_phrase:   phrase("White", "Bianco")
black_phrase:   phrase("Black", "Nero")
you_phrase:     phrase("You", "Tu")
level_phrase:   phrase("Level ", "Livello ")
taken_phrase:   phrase("Taken ", "Prese ")

        .text

# draw_badge: a side's piece on a tile, where a black one shows against the dark.
#   $a0, $a1 = the centre, $a2 = the side
draw_badge:
        enter
        move    $s0, $a0
        move    $s1, $a1
        move    $s2, $a2
        jal     colours
        lw      $t0, SET_DARK($v0)
        use_ink($t0)
        addiu   $t0, $s0, -23
        addiu   $t1, $s1, -23
        box($t0, $t1, 46, 46, 8)
        move    $a0, $s2
        jal     side_colour
        piece($s0, $s1, 17, $v0)
        leave

# draw_cards: both players.
draw_cards:
        enter
        li      $a0, SIDE_O
        jal     draw_card
        li      $a0, SIDE_X
        jal     draw_card
        leave

# draw_card: a side's piece, name and captures, edged in green on its turn.
#   $a0 = the side
draw_card:
        enter
        move    $s0, $a0
        lw      $t0, board_turned
        xor     $t0, $t0, $s0
        sll     $t0, $t0, 2
        lw      $s1, card_tops($t0)
        use_ink(PAGE_COLOUR)
        box(PANEL_X, $s1, PANEL_WIDTH, CARD_HEIGHT, 0)
        lw      $t0, result
        bne     $t0, UNFINISHED, draw_card_face
        lw      $t0, turn
        bne     $t0, $s0, draw_card_face
        use_ink(GREEN)
        box(PANEL_X, $s1, PANEL_WIDTH, CARD_HEIGHT, 12)
draw_card_face:
        use_ink(CARD_COLOUR)
        addiu   $t0, $s1, 2
        box(PANEL_X + 2, $t0, PANEL_WIDTH - 4, CARD_HEIGHT - 4, 10)
        li      $a0, PANEL_X + 30
        addiu   $a1, $s1, CARD_HEIGHT / 2
        move    $a2, $s0
        jal     draw_badge
        move    $a0, $s0
        addiu   $a1, $s1, 12
        jal     draw_name
        move    $a0, $s0
        jal     count_taken
        use_ink(DIM_COLOUR)
        la      $a0, taken_phrase
        addiu   $a1, $s1, 35
        move    $a2, $v0
        jal     draw_card_line
        leave

# draw_name: a colour between two people; otherwise "You", or the computer's level.
#   $a0 = the side, $a1 = the top of the line
draw_name:
        use_ink(TEXT_COLOUR)
        move    $t0, $a0
        li      $a2, -1
        sll     $t1, $t0, 2
        lw      $a0, side_names($t1)
        lw      $t1, level
        beqz    $t1, draw_card_line
        la      $a0, you_phrase
        lw      $t2, person_side
        beq     $t2, $t0, draw_card_line
        la      $a0, level_phrase
        move    $a2, $t1
        j       draw_card_line

# draw_card_line: a phrase and a number, in `ink`.
#   $a0 = the phrase, $a1 = the top of the line, $a2 = the number, or -1 for none
draw_card_line:
        enter
        move    $s0, $a1
        move    $s1, $a2
        jal     translate
        write(draw_text, PANEL_X + 61, $s0, ($v0), SMALL)
        bltz    $s1, draw_card_line_return
        addiu   $s2, $v0, -3
        move    $a0, $s1
        jal     decimal
        write(draw_text, $s2, $s0, ($v0), SMALL)
draw_card_line_return:
        leave

# count_taken: how many pieces a side has captured.
#   $a0 = the side
#   $v0 = the number
count_taken:
        li      $v0, STARTING_PIECES
        xori    $t0, $a0, 1
        li      $t1, 63
count_taken_square:
        lbu     $t2, shown($t1)
        andi    $t2, $t2, KING - 1
        seq     $t2, $t2, $t0
        subu    $v0, $v0, $t2
        addiu   $t1, $t1, -1
        bgez    $t1, count_taken_square
        jr      $ra

# draw_headline: the line that says whose turn it is, with no message below it.
#   $a0 = the phrase
draw_headline:
        enter
        jal     translate
        move    $s0, $v0
        use_ink(PAGE_COLOUR)
        box(PANEL_X, HEADLINE_TOP, PANEL_WIDTH, MESSAGE_BOTTOM - HEADLINE_TOP, 0)
        use_ink(GOLD)
        write(draw_text, PANEL_X + 4, HEADLINE_TOP + 7, ($s0), SMALL)
        leave

# draw_message: what to do next, or why not, in up to six lines.
#   $a0 = the phrase, $a1 = the colour
draw_message:
        enter
        move    $s1, $a1
        jal     translate
        move    $s0, $v0
        use_ink(PAGE_COLOUR)
        box(PANEL_X, MESSAGE_TOP, PANEL_WIDTH + 8, MESSAGE_BOTTOM - MESSAGE_TOP, 0)
        use_ink($s1)
        li      $a0, PANEL_X + 4
        li      $a1, MESSAGE_TOP + 5
        move    $a2, $s0
        li      $a3, PANEL_WIDTH - 2
        jal     draw_wrapped
        leave
