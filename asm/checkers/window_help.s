# window_help.s: two pages, on the rules and on the controls.

        .include "window.inc"
        .globl  help_screen, back_phrase

        .eqv    TEXT_X          36
        .eqv    TEXT_TOP        104
        .eqv    TEXT_WIDTH      572
        .eqv    TURN_BUTTON     1

        .data
rules_buttons:
        button(428, 420, 192, 46, back_phrase, SMALL)
        button(20, 420, 192, 46, controls_phrase, SMALL)
        .word   0
controls_buttons:
        button(428, 420, 192, 46, back_phrase, SMALL)
        button(20, 420, 192, 46, rules_phrase, SMALL)
        .word   0

headings:       .word   english_phrase, italian_phrase, dama_phrase     # by rules
captures:       .word   english_page, italian_page, dama_page

back_phrase:    phrase("Back", "Indietro")
rules_phrase:   phrase("Rules", "Regole")
controls_phrase: phrase("Controls", "Comandi")
english_phrase: phrase("English draughts", "Dama inglese")
italian_phrase: phrase("Italian draughts", "Dama italiana")
dama_phrase:    phrase("Dama, free capture", "Dama a presa libera")

moving_page:    .word   moving_en, moving_it
english_page:   .word   english_en, english_it
italian_page:   .word   italian_en, italian_it
dama_page:      .word   dama_en, dama_it
ending_page:    .word   ending_en, ending_it
controls_page:  .word   controls_en, controls_it

moving_en:      .ascii  "A man steps forward diagonally. On the far row it becomes a king, "
                .ascii  "which can also go back.\n"
                .asciiz "Jump over an enemy piece to capture it. You may jump again in the same move."
moving_it:      .ascii  "La pedina avanza in diagonale. In fondo diventa dama, e può anche "
                .ascii  "tornare indietro.\n"
                .asciiz "Salta un pezzo avversario per prenderlo. Puoi saltare ancora nella stessa mossa."
english_en:     .asciiz "You must capture if you can, and jump on while you can. Any capture will do."
english_it:     .asciiz "La presa è obbligatoria e va completata. Tra più prese la scelta è libera."
italian_en:     .ascii  "You must capture: the most pieces, then with a king, then the most kings, "
                .asciiz "then a king soonest. A man cannot take a king."
italian_it:     .ascii  "Devi prendere il maggior numero di pezzi; a parità con la dama, "
                .ascii  "poi più dame, poi dove la dama si incontra prima. "
                .asciiz "La pedina non può prendere la dama."
dama_en:        .asciiz "You need not capture, and you may stop after any jump."
dama_it:        .asciiz "La presa non è obbligatoria, e puoi fermarti dopo ogni salto."
ending_en:      .ascii  "A side with no move loses. It is a draw when a position occurs three times, "
                .asciiz "or after 40 moves each with no capture and no man moved."
ending_it:      .ascii  "Chi non ha mosse perde. È patta alla terza ripetizione, o dopo 40 mosse a testa "
                .asciiz "senza prese né mosse di pedina."
controls_en:    .ascii  "Click or tap a piece and then a green dot, or drag it there. For several jumps, "
                .ascii  "take each dot in turn.\n"
                .ascii  "An orange ring marks a piece that must capture. Gold squares show the last move.\n"
                .ascii  "The arrow keys move a cursor, and Enter or Space picks its square. "
                .ascii  "Tab goes through the buttons.\n"
                .asciiz "U is undo, H a hint, M the moves and R the rules. Esc lets go of a piece, or opens the menu."
controls_it:    .ascii  "Tocca un pezzo e poi un punto verde, oppure trascinalo lì. Per più salti, "
                .ascii  "scegli un punto alla volta.\n"
                .ascii  "Un anello arancione indica chi deve prendere. Le caselle dorate sono l'ultima mossa.\n"
                .ascii  "Le frecce muovono un cursore, Invio o Spazio sceglie la casella. "
                .ascii  "Tab scorre i pulsanti.\n"
                .asciiz "U ritira, H aiuta, M mostra le mosse e R le regole. Esc lascia il pezzo, o apre il menu."

        .text

# paragraph: writes a phrase at the height in $s1, and moves $s1 below it.
#   $a0 = the phrase
        .macro  paragraph(%colour)
        jal     translate
        use_ink(%colour)
        li      $a0, TEXT_X
        move    $a1, $s1
        move    $a2, $v0
        li      $a3, TEXT_WIDTH
        jal     draw_wrapped
        move    $s1, $v0
        .end_macro

# help_screen: shows the two pages until the player goes back.
#   $a0 = the rules to explain
help_screen:
        enter
        sll     $s0, $a0, 2
help_screen_rules:
        lw      $a0, headings($s0)
        la      $a1, rules_buttons
        jal     start_help_page
        li      $s1, TEXT_TOP
        la      $a0, moving_page
        paragraph(TEXT_COLOUR)
        lw      $a0, captures($s0)
        paragraph(GOLD)
        la      $a0, ending_page
        paragraph(TEXT_COLOUR)
        jal     next_choice
        bne     $v0, TURN_BUTTON, help_screen_return
        la      $a0, controls_phrase
        la      $a1, controls_buttons
        jal     start_help_page
        li      $s1, TEXT_TOP
        la      $a0, controls_page
        paragraph(TEXT_COLOUR)
        jal     next_choice
        beq     $v0, TURN_BUTTON, help_screen_rules
help_screen_return:
        leave

# start_help_page: a heading, an empty card and the buttons.
#   $a0 = the heading's phrase, $a1 = the buttons
start_help_page:
        enter
        move    $s0, $a1
        jal     translate
        move    $a0, $v0
        jal     start_page
        use_ink(CARD_COLOUR)
        box(20, 80, 600, 328, 14)
        move    $a0, $s0
        jal     set_buttons
        leave
