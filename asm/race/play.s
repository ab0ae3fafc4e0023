# play.s: the screen where a match is played: turns, scores and banners.

        .include "race.inc"
        .include "../common/graphics.inc"
        .globl  match_screen, show_move, show_thinking, draw_prompt

        .data
# The first button of a banner goes on playing, and the second leaves.
winner_buttons:
        button(82, 242, 152, 40, again_text, SMALL)
        button(250, 242, 152, 40, menu_text, SMALL)
        .word   0
leaving_buttons:
        button(82, 242, 152, 40, stay_text, SMALL)
        button(250, 242, 152, 40, leave_text, SMALL)
        .word   0
card_tops:      .word   114, 10         # by side, as on the board

menu_text:      .asciiz "Menu"
again_text:     .asciiz "Next game"
stay_text:      .asciiz "Stay"
leave_text:     .asciiz "Leave"
leaving_text:   .asciiz "Leave the match?"
wins_text:      .asciiz " wins!"
goal_text:      .asciiz "Get all eight"
flags_text:     .asciiz "to your flags"
thinking_text:  .asciiz "Thinking..."
pass_text:      .asciiz "No move: pass"

        .text

# match_screen: plays game after game, until the player leaves.
match_screen:
        enter
match_screen_game:
        jal     start_history
match_screen_draw:
        jal     draw_match
match_screen_turn:
        li      $a0, NO_SQUARE
        jal     select_square
        jal     refresh_board
        jal     draw_cards
        lw      $t0, winner
        bne     $t0, NO_WINNER, match_screen_won
        lw      $t0, move_count
        beqz    $t0, match_screen_pass
        jal     computer_to_move
        bnez    $v0, match_screen_computer
        jal     persons_turn
        bnez    $v0, match_screen_turn
        jal     ask_to_stay
        bnez    $v0, match_screen_draw
        j       match_screen_return
match_screen_computer:
        jal     computers_turn
        j       match_screen_turn
match_screen_pass:
        la      $a0, pass_text
        jal     draw_prompt
        li      $a0, 1500
        jal     pause
        jal     pass_turn
        j       match_screen_turn
match_screen_won:
        jal     announce_winner
        beqz    $v0, match_screen_return
        jal     new_game
        j       match_screen_game
match_screen_return:
        leave

# computers_turn: plays its move, after a moment in which to see the last one.
computers_turn:
        enter
        jal     show_thinking
        li      $a0, 250
        jal     pause
        jal     computer_move
        move    $s0, $v0
        move    $a0, $s0
        jal     show_move
        move    $a0, $s0
        jal     play_move
        leave

# show_thinking: says that a search is under way.
show_thinking:
        enter
        la      $a0, thinking_text
        jal     draw_prompt
        jal     show_frame
        leave

# show_move: animates a move, which is then to be played.
#   $a0 = the move
show_move:
        enter
        move    $s0, $a0
        li      $a0, NO_SQUARE
        jal     select_square
        move    $a0, $s0
        jal     path_of
        move    $a0, $v0
        li      $a1, 0
        jal     animate_path
        leave

# draw_match: what stays the same from turn to turn.
draw_match:
        enter
        jal     clear_screen
        li      $a0, NO_SQUARE
        jal     select_square
        la      $a0, board
        jal     draw_board
        use_ink(DIM_COLOUR)
        write(draw_centred, PANEL_MIDDLE, 224, goal_text, SMALL)
        write(draw_centred, PANEL_MIDDLE, 246, flags_text, SMALL)
        la      $a0, turn_buttons
        jal     set_buttons
        leave

# draw_prompt: the line above the buttons.
#   $a0 = its text
draw_prompt:
        enter
        move    $s0, $a0
        use_ink(PAGE_COLOUR)
        box(PANEL_X, 280, PANEL_WIDTH, 30, 0)
        use_ink(TEXT_COLOUR)
        write(draw_centred, PANEL_MIDDLE, 289, ($s0), SMALL)
        leave

# draw_cards: both players' names and scores.
draw_cards:
        enter
        use_ink(PAGE_COLOUR)
        box(PANEL_X, 10, PANEL_WIDTH, 200, 0)
        li      $a0, SIDE_O
        jal     draw_card
        li      $a0, SIDE_X
        jal     draw_card
        leave

# draw_card: a side's name, piece and score: green on its turn, gold if it has won.
#   $a0 = the side
draw_card:
        enter
        move    $s0, $a0
        sll     $s1, $a0, 2
        lw      $s2, card_tops($s1)
        li      $s3, GOLD               # $s3 = the colour of the text
        lw      $t0, winner
        beq     $t0, $s0, draw_card_border
        li      $s3, TEXT_COLOUR
        bne     $t0, NO_WINNER, draw_card_face
        lw      $t0, turn
        bne     $t0, $s0, draw_card_face
        li      $s3, GREEN
draw_card_border:
        use_ink($s3)
        box(PANEL_X, $s2, PANEL_WIDTH, 96, 12)
draw_card_face:
        use_ink(CARD_COLOUR)
        addiu   $t0, $s2, 2
        box(PANEL_X + 2, $t0, PANEL_WIDTH - 4, 92, 10)
        move    $a0, $s0
        jal     side_colour
        addiu   $t0, $s2, 62
        piece(PANEL_X + 42, $t0, 18, $v0)
        use_ink($s3)
        move    $a0, $s0
        jal     name_of
        addiu   $t0, $s2, 14
        write(draw_centred, PANEL_MIDDLE, $t0, ($v0), SMALL)
        lw      $a0, scores($s1)
        remu    $a0, $a0, 1000          # a card has room for three digits
        jal     decimal
        addiu   $t0, $s2, 45
        write(draw_centred, PANEL_X + 112, $t0, ($v0), LARGE)
        leave

# start_banner: as draw_banner, and wipes the panel's buttons, which are no longer live.
start_banner:
        enter
        use_ink(PAGE_COLOUR)
        box(PANEL_X, 214, PANEL_WIDTH, 256, 0)
        jal     draw_banner
        leave

# announce_winner: shows the banner that ends a game.
#   $v0 = 1 for another game, or 0 for the menu
announce_winner:
        enter
        jal     start_banner
        lw      $a0, winner
        jal     name_of
        move    $s0, $v0
        move    $a0, $s0
        li      $a1, MEDIUM
        jal     text_width
        move    $s1, $v0
        la      $a0, wins_text
        li      $a1, MEDIUM
        jal     text_width
        addu    $t0, $s1, $v0
        srl     $t0, $t0, 1
        li      $t1, BANNER_MIDDLE
        subu    $t0, $t1, $t0
        write(draw_text, $t0, 190, ($s0), MEDIUM)
        write(draw_text, $v0, 190, wins_text, MEDIUM)
        la      $a0, winner_buttons
        jal     set_buttons
        jal     next_choice
        seq     $v0, $v0, $zero
        leave

# ask_to_stay: makes sure before a match and its score are given up.
#   $v0 = 1 to stay, or 0 to leave
ask_to_stay:
        enter
        jal     start_banner
        write(draw_centred, BANNER_MIDDLE, 190, leaving_text, MEDIUM)
        la      $a0, leaving_buttons
        jal     set_buttons
        jal     next_choice
        slti    $v0, $v0, 1
        leave
