# screens.s: the graphical game from the top: intro, menu, help and credits.

        .include "race.inc"
        .include "../common/graphics.inc"
        .globl  graphics_main, back_text

        .data
menu_buttons:
        button(200, 176, 240, 46, new_game_text, MEDIUM)
        button(200, 232, 240, 46, options_text, MEDIUM)
        button(200, 288, 240, 46, help_text, MEDIUM)
        button(200, 344, 240, 46, credits_text, MEDIUM)
        button(200, 400, 240, 46, exit_text, MEDIUM)
        .word   0
menu_actions:   .word   new_game_screen, options_screen, help_screen, credits_screen
        .eqv    EXIT_CHOICE 4

back_button:
        button(40, 420, 120, 40, back_text, SMALL)
        .word   0

title_text:     .asciiz "RACE"
motto_text:     .asciiz "The first to cross wins"
skip_text:      .asciiz "Click or press a key"
new_game_text:  .asciiz "New Game"
options_text:   .asciiz "Options"
help_text:      .asciiz "Help"
credits_text:   .asciiz "Credits"
exit_text:      .asciiz "Exit"
goodbye_text:   .asciiz "GOODBYE"
ended_text:     .asciiz "Race has ended. Thanks for playing."
back_text:      .asciiz "Back"

help_page:      .ascii  "Be the first to fill the eight squares where\n"
                .ascii  "your opponent began. Nothing is captured.\n\n"
                .ascii  "Step to an empty diagonal neighbour, in any\n"
                .ascii  "direction. Or jump forward over a piece of\n"
                .ascii  "either side, up to three times in one move.\n\n"
                .ascii  "Click a piece, then one of the marked squares.\n"
                .ascii  "A number on a mark counts its jumps.\n"
                .ascii  "Keys: arrows, Enter, Tab, U (undo), H (hint).\n\n"
                .ascii  "With no move, you pass. A win scores a point,\n"
                .asciiz "and the loser starts the next game."

credits_page:   .ascii  "Made by the damips project.\n\n\n"
                .ascii  "Race comes from a Romanian secondary-school\n"
                .ascii  "graduation project: a DOS program with\n"
                .ascii  "graphics and a mouse. The Classic computer\n"
                .ascii  "follows that program's method.\n\n\n"
                .ascii  "This version is all MIPS assembly, from the\n"
                .ascii  "rules to the letters that you are reading,\n"
                .asciiz "and runs on the damips emulator."

        .text

# graphics_main: the whole game on the display. It returns on Exit.
graphics_main:
        enter
        li      $a0, 70
        jal     draw_race_title
        la      $a0, skip_text
        jal     intro_screen
graphics_main_menu:
        jal     draw_menu
graphics_main_wait:
        jal     next_choice
        bltz    $v0, graphics_main_wait
        beq     $v0, EXIT_CHOICE, graphics_main_return
        sll     $v0, $v0, 2
        lw      $t0, menu_actions($v0)
        jalr    $t0
        j       graphics_main_menu
graphics_main_return:
        la      $a0, goodbye_text
        la      $a1, ended_text
        jal     goodbye_screen
        leave

# draw_race_title: $a0 = the top of the letters.
draw_race_title:
        la      $a1, title_text
        la      $a2, motto_text
        li      $a3, HUGE
        j       draw_title

# draw_menu: the title and the five buttons.
draw_menu:
        enter
        li      $a0, 32
        jal     draw_race_title
        la      $a0, menu_buttons
        jal     set_buttons
        leave

help_screen:
        la      $a0, help_text
        la      $a1, help_page
        la      $a2, back_button
        j       reading_screen

credits_screen:
        la      $a0, credits_text
        la      $a1, credits_page
        la      $a2, back_button
        j       reading_screen
