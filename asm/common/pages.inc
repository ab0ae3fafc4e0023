# pages.inc: whole screens, and the parts that they have in common.

        .globl  clear_screen, start_page, draw_title, draw_option, draw_banner
        .globl  intro_screen, reading_screen, goodbye_screen

        .eqv    TRACK_Y 300             # the line along which the intro's pieces hop
        .eqv    HOP_FRAMES 16
        .eqv    HOP_LENGTH 112
        .eqv    HOPS 7

        .text

# clear_screen: paints it all in the colour of the page.
clear_screen:
        enter
        jal     note_new_screen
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

# draw_title: clears the screen and writes a game's name between two pieces.
#   $a0 = the top of the letters, $a1 = the name, $a2 = a line to go below it,
#   $a3 = the size, at which the name must be no wider than 460 pixels
draw_title:
        enter
        move    $s0, $a0
        move    $s1, $a1
        move    $s2, $a2
        move    $s3, $a3
        jal     clear_screen
        use_ink(SHADOW_COLOUR)
        addiu   $t0, $s0, 5
        write(draw_centred, MIDDLE, $t0, ($s1), $s3)
        use_ink(GOLD)
        write(draw_centred, MIDDLE, $s0, ($s1), $s3)
        addiu   $s4, $v0, 50            # $s4 = the x of the piece on the right
        mul     $s5, $s3, 7             # $s5 = the height of a capital
        use_ink(DIM_COLOUR)
        addu    $t0, $s0, $s5
        addiu   $t0, $t0, 18
        write(draw_centred, MIDDLE, $t0, ($s2), SMALL)
        srl     $t0, $s5, 1
        addu    $s0, $s0, $t0
        jal     colours
        move    $s1, $v0
        lw      $t0, SET_PIECES+4($s1)
        piece($s4, $s0, 32, $t0)
        li      $t1, SCREEN_WIDTH
        subu    $t1, $t1, $s4
        lw      $t0, SET_PIECES($s1)
        piece($t1, $s0, 32, $t0)
        leave

# draw_option: a round lamp, lit if the option is chosen, and its name.
#   $a0, $a1 = the lamp's centre, $a2 = the name, $a3 = 1 if chosen
draw_option:
        enter
        move    $s0, $a0
        move    $s1, $a1
        move    $s2, $a2
        move    $s3, $a3
        use_ink(PAGE_COLOUR)
        disc($s0, $s1, 9)
        beqz    $s3, draw_option_name
        use_ink(GREEN)
        disc($s0, $s1, 6)
draw_option_name:
        use_ink(TEXT_COLOUR)
        addiu   $t0, $s0, 18
        addiu   $t1, $s1, -7
        write(draw_text, $t0, $t1, ($s2), SMALL)
        leave

# draw_banner: an empty banner across the board, 372 by 144 from (56, 158). It
# leaves the ink gold.
draw_banner:
        enter
        use_ink(GOLD)
        box(56, 158, 372, 144, 16)
        use_ink(PAGE_COLOUR)
        box(59, 161, 366, 138, 13)
        use_ink(GOLD)
        leave

# intro_screen: two pieces leapfrog across, until a key or click cuts it short.
# It leaves the top of the screen to a title, drawn from 70 down.
#   $a0 = the line that says how to skip it
intro_screen:
        enter
        move    $s0, $a0
        use_ink(DIM_COLOUR)
        write(draw_centred, MIDDLE, 410, ($s0), SMALL)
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

# reading_screen: shows a page until the player goes back.
#   $a0 = the heading, $a1 = the lines, $a2 = the buttons
#   $v0 = as from next_choice
reading_screen:
        enter
        move    $s0, $a1
        move    $s1, $a2
        jal     start_page
        use_ink(CARD_COLOUR)
        box(40, 100, 560, 296, 14)
        use_ink(TEXT_COLOUR)
        write(draw_lines, 68, 124, ($s0), SMALL)
        move    $a0, $s1
        jal     set_buttons
        jal     next_choice
        leave

# goodbye_screen: the last frame, which stays where the display outlives the program.
#   $a0 = a heading of up to 11 letters, $a1 = a line that says that the game has ended
goodbye_screen:
        enter
        move    $a2, $a1
        move    $a1, $a0
        li      $a0, 190
        li      $a3, 7
        jal     draw_title
        li      $a0, 600                # long enough to see, before a window closes
        jal     pause
        leave
