# window_menu.s: the first screen. One click starts a game, with the options below.
#
# A game in progress waits behind the menu, so the level and the rules chosen here
# take effect only when the next game starts.

        .include "window.inc"
        .globl  graphics_main

        .eqv    PLAY_TWO        2       # places in menu_buttons
        .eqv    FIRST_OPTION    3
        .eqv    HELP_BUTTON     13
        .eqv    EXIT_BUTTON     14
        .eqv    RESUME_BUTTON   15
        .eqv    IDLE_COLOUR     0x66728c

        .eqv    OPTION_NAME     0       # the fields of a row of `options`
        .eqv    OPTION_SETTING  4
        .eqv    OPTION_VALUE    8
        .eqv    OPTION_BYTES    12

        .data
menu_buttons:
        button(20, 120, 192, 112, draw_play_face, 0)
        button(224, 120, 192, 112, draw_play_face, 0)
        button(428, 120, 192, 112, draw_play_face, 0)
        button(140, 248, 88, 46, draw_option_face, 0)
        button(238, 248, 88, 46, draw_option_face, 0)
        button(336, 248, 88, 46, draw_option_face, 0)
        button(434, 248, 88, 46, draw_option_face, 0)
        button(532, 248, 88, 46, draw_option_face, 0)
        button(140, 303, 153, 46, draw_option_face, 0)
        button(303, 303, 154, 46, draw_option_face, 0)
        button(467, 303, 153, 46, draw_option_face, 0)
        button(140, 358, 235, 46, draw_option_face, 0)
        button(385, 358, 235, 46, draw_option_face, 0)
        button(20, 420, 192, 46, help_phrase, SMALL)
        button(224, 420, 192, 46, exit_phrase, SMALL)
        button(428, 420, 192, 46, draw_resume_face, 0)
        .word   0

options:        .word   one_phrase, next_level, 1
                .word   two_phrase, next_level, 2
                .word   three_phrase, next_level, 3
                .word   four_phrase, next_level, 4
                .word   five_phrase, next_level, 5
                .word   english_phrase, next_rules, ENGLISH
                .word   italian_phrase, next_rules, ITALIAN
                .word   dama_phrase, next_rules, DAMA
                .word   in_english_phrase, language, IN_ENGLISH
                .word   in_italian_phrase, language, IN_ITALIAN
next_level:     .word   2
next_rules:     .word   0
has_game:       .word   0

# The two lines on each of the big buttons.
play_lines:     .word   as_white_phrase, computer_phrase
                .word   as_black_phrase, computer_phrase
                .word   two_players_phrase, together_phrase

title_phrase:   phrase("CHECKERS", "DAMA")
motto_phrase:   phrase("Pick a side to start", "Scegli un colore per iniziare")
as_white_phrase: phrase("Play White", "Gioca col Bianco")
as_black_phrase: phrase("Play Black", "Gioca col Nero")
two_players_phrase: phrase("Two players", "Due giocatori")
computer_phrase: phrase("vs computer", "contro il PC")
together_phrase: phrase("take turns", "a turno")
level_phrase:   phrase("Level", "Livello")
rules_phrase:   phrase("Rules", "Regole")
language_phrase: phrase("Language", "Lingua")
one_phrase:     phrase("1", "1")
two_phrase:     phrase("2", "2")
three_phrase:   phrase("3", "3")
four_phrase:    phrase("4", "4")
five_phrase:    phrase("5", "5")
english_phrase: phrase("English", "Inglesi")
italian_phrase: phrase("Italian", "Italiane")
dama_phrase:    phrase("Dama", "Dama")
in_english_phrase: phrase("English", "English")
in_italian_phrase: phrase("Italiano", "Italiano")
help_phrase:    phrase("How to play", "Come si gioca")
exit_phrase:    phrase("Exit", "Esci")
resume_phrase:  phrase("Back to game", "Riprendi")
goodbye_phrase: phrase("Goodbye", "Arrivederci")
ended_phrase:   phrase("The game has ended", "Il gioco è terminato")

        .text

# graphics_main: the whole game on the display. It returns on Exit.
graphics_main:
        enter
        la      $t0, translate
        sw      $t0, translator
        li      $t0, BLACK_AND_WHITE
        sw      $t0, colour_set
        lw      $t0, rules
        sw      $t0, next_rules
        lw      $t0, level
        beqz    $t0, graphics_main_start
        sw      $t0, next_level
graphics_main_start:
        lw      $t0, level_given
        beqz    $t0, graphics_main_menu
graphics_main_new:
        jal     start_game
        li      $t0, 1
        sw      $t0, has_game
graphics_main_play:
        jal     game_screen
graphics_main_menu:
        jal     menu_screen
        beq     $v0, RESUME_BUTTON, graphics_main_play
        beq     $v0, EXIT_BUTTON, graphics_main_exit
        move    $a0, $v0
        jal     apply_choices
        j       graphics_main_new
graphics_main_exit:
        load_text($a0, goodbye_phrase)
        load_text($a1, ended_phrase)
        jal     goodbye_screen
        leave

# apply_choices: makes the menu's choices the settings of the game.
#   $a0 = the big button: a side against the computer, or PLAY_TWO
apply_choices:
        lw      $t0, next_rules
        sw      $t0, rules
        andi    $t0, $a0, 1
        sw      $t0, person_side
        lw      $t0, next_level
        seq     $t1, $a0, PLAY_TWO
        movn    $t0, $zero, $t1
        sw      $t0, level
        jr      $ra

# menu_screen: takes options until the player leaves the menu.
#   $v0 = a big button, EXIT_BUTTON or RESUME_BUTTON
menu_screen:
        enter
        jal     draw_menu
        lw      $s1, has_game
        beqz    $s1, menu_screen_wait
        li      $a0, RESUME_BUTTON      # so that a stray Enter loses no game
        jal     highlight
menu_screen_wait:
        jal     next_choice
        bltu    $v0, RESUME_BUTTON, menu_screen_button
        beqz    $s1, menu_screen_wait
        li      $v0, RESUME_BUTTON      # or Escape
menu_screen_button:
        blt     $v0, FIRST_OPTION, menu_screen_return
        bgt     $v0, HELP_BUTTON, menu_screen_return
        beq     $v0, HELP_BUTTON, menu_screen_help
        addiu   $t0, $v0, -FIRST_OPTION
        mul     $t0, $t0, OPTION_BYTES
        lw      $t1, options+OPTION_SETTING($t0)
        lw      $t2, options+OPTION_VALUE($t0)
        sw      $t2, ($t1)
        j       menu_screen_draw
menu_screen_help:
        lw      $a0, next_rules
        jal     help_screen
menu_screen_draw:
        jal     draw_menu
        j       menu_screen_wait
menu_screen_return:
        leave

# draw_menu: the title, the names of the options, and the buttons.
draw_menu:
        enter
        li      $a0, 20
        load_text($a1, title_phrase)
        load_text($a2, motto_phrase)
        li      $a3, 7
        jal     draw_title
        use_ink(DIM_COLOUR)
        write_phrase(draw_text, 24, 264, level_phrase, SMALL)
        write_phrase(draw_text, 24, 319, rules_phrase, SMALL)
        write_phrase(draw_text, 24, 374, language_phrase, SMALL)
        la      $a0, menu_buttons
        jal     set_buttons
        leave

# draw_play_face: the pieces and two lines of a big button.
#   $a0, $a1 = its left and top, $a2 = its index
draw_play_face:
        enter
        addiu   $s0, $a0, 96            # $s0 = its middle
        move    $s1, $a1
        move    $s2, $a2
        move    $a0, $s0
        beq     $s2, PLAY_TWO, draw_play_face_both
        addiu   $a1, $s1, 32
        jal     draw_badge
        j       draw_play_face_lines
draw_play_face_both:
        addiu   $a0, $s0, -26
        addiu   $a1, $s1, 32
        li      $a2, SIDE_O
        jal     draw_badge
        addiu   $a0, $s0, 26
        addiu   $a1, $s1, 32
        li      $a2, SIDE_X
        jal     draw_badge
draw_play_face_lines:
        sll     $s2, $s2, 3
        lw      $a0, play_lines($s2)
        jal     translate
        use_ink(GOLD)
        addiu   $t0, $s1, 64
        write(draw_centred, $s0, $t0, ($v0), SMALL)
        lw      $a0, play_lines+4($s2)
        jal     translate
        use_ink(TEXT_COLOUR)
        addiu   $t0, $s1, 87
        write(draw_centred, $s0, $t0, ($v0), SMALL)
        leave

# draw_option_face: an option's name, and its lamp.
#   $a0, $a1 = the button's left and top, $a2 = its index
draw_option_face:
        enter
        move    $s0, $a0
        move    $s1, $a1
        addiu   $s2, $a2, -FIRST_OPTION
        mul     $s2, $s2, OPTION_BYTES
        lw      $a0, options+OPTION_NAME($s2)
        jal     translate
        addiu   $a0, $s0, 28
        addiu   $a1, $s1, 23
        move    $a2, $v0
        lw      $t0, options+OPTION_SETTING($s2)
        lw      $t0, ($t0)
        lw      $t1, options+OPTION_VALUE($s2)
        seq     $a3, $t0, $t1
        jal     draw_option
        leave

# draw_resume_face: the label of the last button, which is grey until there is a game.
#   $a0, $a1 = the button's left and top
draw_resume_face:
        enter
        addiu   $s0, $a0, 96
        addiu   $s1, $a1, 16
        li      $t0, TEXT_COLOUR
        li      $t1, IDLE_COLOUR
        lw      $t2, has_game
        movz    $t0, $t1, $t2
        use_ink($t0)
        write_phrase(draw_centred, $s0, $s1, resume_phrase, SMALL)
        leave
