# window_moves.s: the list of the moves played, a page at a time.

        .include "window.inc"
        .globl  moves_screen

        .eqv    ROWS            12      # each has a move by either side
        .eqv    PAGE_MOVES      2 * ROWS
        .eqv    ROW_HEIGHT      24
        .eqv    FIRST_ROW       118
        .eqv    NUMBER_X        36
        .eqv    WHITE_X         104
        .eqv    COLUMN_WIDTH    256

        .eqv    EARLIER_BUTTON  1
        .eqv    LATER_BUTTON    2

        .data
one_page_buttons:
        button(428, 420, 192, 46, back_phrase, SMALL)
        .word   0
page_buttons:
        button(428, 420, 192, 46, back_phrase, SMALL)
        button(20, 420, 192, 46, earlier_phrase, SMALL)
        button(224, 420, 192, 46, later_phrase, SMALL)
        .word   0

heading_phrase: phrase("Moves", "Mosse")
white_phrase:   phrase("White", "Bianco")
black_phrase:   phrase("Black", "Nero")
earlier_phrase: phrase("Earlier", "Precedenti")
later_phrase:   phrase("Later", "Successive")
none_phrase:    phrase("No moves yet", "Ancora nessuna mossa")
square_name:    .asciiz "A1"

        .text

# moves_screen: shows the last page, and others, until the player goes back.
moves_screen:
        enter
        load_text($a0, heading_phrase)
        jal     start_page
        lw      $s0, moves_played
        addiu   $s0, $s0, -1
        div     $s0, $s0, PAGE_MOVES    # $s0 = the last page
        move    $s1, $s0                # $s1 = the page shown
        la      $a0, page_buttons
        bnez    $s0, moves_screen_buttons
        la      $a0, one_page_buttons
moves_screen_buttons:
        jal     set_buttons
moves_screen_draw:
        mul     $a0, $s1, PAGE_MOVES
        jal     draw_moves
        jal     next_choice
        beq     $v0, EARLIER_BUTTON, moves_screen_earlier
        bne     $v0, LATER_BUTTON, moves_screen_return
        slt     $t0, $s1, $s0
        addu    $s1, $s1, $t0
        j       moves_screen_draw
moves_screen_earlier:
        sgt     $t0, $s1, $zero
        subu    $s1, $s1, $t0
        j       moves_screen_draw
moves_screen_return:
        leave

# draw_moves: one page.
#   $a0 = its first move, from 0
draw_moves:
        enter
        move    $s0, $a0
        addiu   $s1, $a0, PAGE_MOVES
        use_ink(PAGE_COLOUR)
        box(20, 80, 600, 328, 0)
        use_ink(CARD_COLOUR)
        box(20, 80, 600, 328, 14)
        use_ink(GOLD)
        lw      $s2, moves_played
        bnez    $s2, draw_moves_columns
        write_phrase(draw_centred, MIDDLE, 230, none_phrase, SMALL)
        j       draw_moves_return
draw_moves_columns:
        write_phrase(draw_text, WHITE_X, 92, white_phrase, SMALL)
        write_phrase(draw_text, WHITE_X + COLUMN_WIDTH, 92, black_phrase, SMALL)
draw_moves_next:
        move    $a0, $s0
        jal     draw_move
        addiu   $s0, $s0, 1
        beq     $s0, $s2, draw_moves_return
        bne     $s0, $s1, draw_moves_next
draw_moves_return:
        leave

# draw_move: a move in its place on the page, after the row's number if it is White's.
#   $a0 = the move, from 0
draw_move:
        enter
        move    $s0, $a0
        remu    $t0, $s0, PAGE_MOVES
        srl     $t0, $t0, 1
        mul     $s1, $t0, ROW_HEIGHT
        addiu   $s1, $s1, FIRST_ROW     # $s2, $s1 = where to write
        li      $s2, WHITE_X + COLUMN_WIDTH
        andi    $t0, $s0, 1
        bnez    $t0, draw_move_path
        li      $s2, WHITE_X
        srl     $a0, $s0, 1
        addiu   $a0, $a0, 1
        jal     decimal
        use_ink(DIM_COLOUR)
        write(draw_text, NUMBER_X, $s1, ($v0), SMALL)
draw_move_path:
        move    $a0, $s0
        jal     played_path
        move    $s0, $v0
        use_ink(TEXT_COLOUR)
draw_move_square:
        lbu     $t0, ($s0)
        beq     $t0, NO_SQUARE, draw_move_return
        andi    $t1, $t0, 7
        addiu   $t1, $t1, 'A'
        sb      $t1, square_name
        srl     $t0, $t0, 3
        li      $t1, '8'
        subu    $t1, $t1, $t0
        sb      $t1, square_name+1
        write(draw_text, $s2, $s1, square_name, SMALL)
        addiu   $s2, $v0, 4
        addiu   $s0, $s0, 1
        j       draw_move_square
draw_move_return:
        leave
