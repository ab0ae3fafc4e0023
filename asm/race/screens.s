# screens.s: the graphical game from the top: intro, menu, help and credits.

        .include "race.inc"
        .include "graphics.inc"
        .globl  graphics_main, clear_screen, start_page, back_text

        .eqv    TRACK_Y 300             # the line along which the intro's pieces hop
        .eqv    HOP_FRAMES 16
        .eqv    HOP_LENGTH 112
        .eqv    HOPS 7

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
back_text:      .asciiz "Back"

help_page:      .ascii  "Be the first to fill the eight squares where\n"
                .ascii  "your opponent began. Nothing is captured.\n\n"
                .ascii  "Step to an empty diagonal neighbour, in any\n"
                .ascii  "direction. Or jump forward over a piece of\n"
                .ascii  "either side, up to three times in one move.\n\n"
                .ascii  "Click a piece, then one of the marked squares.\n"
                .ascii  "A number on a mark counts its jumps.\n\n"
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
        leave

# clear_screen: paints it all in the colour of the page.
clear_screen:
        enter
        use_ink(PAGE_COLOUR)
        box(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT, 0)
        leave

# start_page: clears the screen and writes a heading.
#   $a0 = the heading
start_page:
        enter
        move    $s0, $a0
        jal     clear_screen
        use_ink(GOLD)
        write(draw_centred, MIDDLE, 30, ($s0), LARGE)
        leave

# draw_title: clears the screen and writes the game's name between two pieces.
#   $a0 = the top of the letters
draw_title:
        enter
        move    $s0, $a0
        jal     clear_screen
        use_ink(SHADOW_COLOUR)
        addiu   $t0, $s0, 5
        write(draw_centred, MIDDLE, $t0, title_text, HUGE)
        use_ink(GOLD)
        write(draw_centred, MIDDLE, $s0, title_text, HUGE)
        use_ink(DIM_COLOUR)
        addiu   $t0, $s0, 102
        write(draw_centred, MIDDLE, $t0, motto_text, SMALL)
        jal     colours
        move    $s1, $v0
        addiu   $s0, $s0, 42
        lw      $t0, SET_PIECES($s1)
        piece(120, $s0, 32, $t0)
        lw      $t0, SET_PIECES+4($s1)
        piece(520, $s0, 32, $t0)
        leave

# draw_menu: the title and the five buttons.
draw_menu:
        enter
        li      $a0, 32
        jal     draw_title
        la      $a0, menu_buttons
        jal     set_buttons
        leave

# intro_screen: two pieces leapfrog across, until a key or click cuts it short.
intro_screen:
        enter
        li      $a0, 70
        jal     draw_title
        use_ink(DIM_COLOUR)
        write(draw_centred, MIDDLE, 410, skip_text, SMALL)
        li      $s0, 0                  # $s0 = the frame
intro_screen_frame:
        move    $a0, $s0
        jal     draw_leapfrog
        li      $a0, 22
        jal     pause
intro_screen_event:
        jal     poll_event
        beq     $v0, INPUT_KEY, intro_screen_return
        beq     $v0, INPUT_PRESS, intro_screen_return
        bnez    $v0, intro_screen_event
        addiu   $s0, $s0, 1
        ble     $s0, HOPS * HOP_FRAMES, intro_screen_frame
intro_screen_return:
        leave

# draw_leapfrog: one frame of the intro.
#   $a0 = its number
draw_leapfrog:
        enter
        divu    $s0, $a0, HOP_FRAMES    # $s0 = the hop
        remu    $s1, $a0, HOP_FRAMES    # $s1 = the frame within it
        use_ink(PAGE_COLOUR)
        box(70, TRACK_Y - 76, 500, 100, 0)
        use_ink(BUTTON_COLOUR)
        box(70, TRACK_Y + 24, 500, 4, 0)
        jal     colours
        andi    $t0, $s0, 1
        sll     $t0, $t0, 2
        addu    $t1, $v0, $t0
        lw      $s2, SET_PIECES($t1)    # $s2 = the colour of the one that hops
        xori    $t0, $t0, 4
        addu    $t1, $v0, $t0
        lw      $t1, SET_PIECES($t1)
        mul     $s3, $s0, HOP_LENGTH / 2
        addiu   $s3, $s3, 96            # $s3 = where it leaves the ground
        addiu   $t0, $s3, HOP_LENGTH / 2
        piece($t0, TRACK_Y, 20, $t1)
        mul     $t0, $s1, HOP_LENGTH / HOP_FRAMES
        addu    $t0, $s3, $t0
        addiu   $t1, $s1, -HOP_FRAMES   # a parabola
        mul     $t1, $t1, $s1
        mul     $t1, $t1, 13
        sra     $t1, $t1, 4
        addiu   $t1, $t1, TRACK_Y
        piece($t0, $t1, 20, $s2)
        leave

help_screen:
        la      $a0, help_text
        la      $a1, help_page
        j       reading_screen

credits_screen:
        la      $a0, credits_text
        la      $a1, credits_page
        j       reading_screen

# reading_screen: shows a page until the player goes back.
#   $a0 = the heading, $a1 = the lines
reading_screen:
        enter
        move    $s0, $a1
        jal     start_page
        use_ink(CARD_COLOUR)
        box(40, 100, 560, 296, 14)
        use_ink(TEXT_COLOUR)
        write(draw_lines, 68, 134, ($s0), SMALL)
        la      $a0, back_button
        jal     set_buttons
        jal     next_choice
        leave
