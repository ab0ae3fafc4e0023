# buttons.inc: buttons, and waiting for input.
#
# One list of buttons is live at a time. The mouse, the arrow keys or Tab
# highlight one, and a click or Enter chooses it.

        .globl  translator, highlighted, set_buttons, highlight, step_highlight
        .globl  next_input, next_choice

        .eqv    LABEL 0                 # the fields of a button
        .eqv    AREA 4                  # left, top, width and height
        .eqv    LABEL_SIZE 20
        .eqv    BUTTON_BYTES 24

        .data
translator:     .word   0               # if set, a function from a label in $a0 to text in $v0
buttons:        .word   0
button_count:   .word   0
highlighted:    .word   -1

        .text

# is_inside: whether the mouse is in a rectangle.
#   $a0 = the address of its left, top, width and height
#   $v0 = 1 or 0
is_inside:
        lw      $t0, mouse_x
        lw      $t1, 0($a0)
        lw      $t2, 8($a0)
        subu    $t0, $t0, $t1
        sltu    $v0, $t0, $t2
        lw      $t0, mouse_y
        lw      $t1, 4($a0)
        lw      $t2, 12($a0)
        subu    $t0, $t0, $t1
        sltu    $t0, $t0, $t2
        and     $v0, $v0, $t0
        jr      $ra

# button_under_mouse: $v0 = its index, or -1.
button_under_mouse:
        enter
        lw      $s0, button_count
button_under_mouse_next:
        addiu   $s0, $s0, -1
        bltz    $s0, button_under_mouse_return
        mul     $t0, $s0, BUTTON_BYTES
        lw      $a0, buttons
        addu    $a0, $a0, $t0
        addiu   $a0, $a0, AREA
        jal     is_inside
        beqz    $v0, button_under_mouse_next
button_under_mouse_return:
        move    $v0, $s0
        leave

# draw_button: draws a button as it should look now.
#   $a0 = its index, or -1 for nothing
draw_button:
        enter
        bltz    $a0, draw_button_return
        mul     $t0, $a0, BUTTON_BYTES
        lw      $s0, buttons
        addu    $s0, $s0, $t0
        lw      $s1, AREA($s0)
        lw      $s2, AREA+4($s0)
        lw      $s3, AREA+8($s0)
        lw      $s4, AREA+12($s0)
        li      $s5, BUTTON_COLOUR
        lw      $t0, highlighted
        bne     $t0, $a0, draw_button_face
        li      $s5, HOVER_COLOUR
draw_button_face:
        move    $s7, $a0
        addiu   $s6, $s4, 3             # the height with the shadow
        use_ink(PAGE_COLOUR)            # or soft edges would build up into hard ones
        box($s1, $s2, $s3, $s6, 0)
        use_ink(SHADOW_COLOUR)
        box($s1, $s2, $s3, $s6, 10)
        use_ink($s5)
        box($s1, $s2, $s3, $s4, 10)
        lw      $s5, LABEL($s0)
        lw      $s6, LABEL_SIZE($s0)
        beqz    $s6, draw_button_custom
        lw      $t0, translator
        beqz    $t0, draw_button_label
        move    $a0, $s5
        jalr    $t0
        move    $s5, $v0
draw_button_label:
        use_ink(TEXT_COLOUR)
        srl     $t0, $s3, 1
        addu    $t0, $s1, $t0
        mul     $t1, $s6, 7             # the height of a capital
        subu    $t1, $s4, $t1
        srl     $t1, $t1, 1
        addu    $t1, $s2, $t1
        write(draw_centred, $t0, $t1, ($s5), $s6)
        j       draw_button_return
draw_button_custom:
        move    $a0, $s1
        move    $a1, $s2
        move    $a2, $s7
        jalr    $s5
draw_button_return:
        leave

# highlight: moves the highlight.
#   $a0 = a button's index, or -1
highlight:
        enter
        lw      $s0, highlighted
        beq     $s0, $a0, highlight_return
        sw      $a0, highlighted
        jal     draw_button
        move    $a0, $s0
        jal     draw_button
highlight_return:
        leave

# set_buttons: draws a list of buttons and makes it the live one.
#   $a0 = the list
set_buttons:
        enter
        lw      $s1, buttons
        sw      $a0, buttons
        move    $s2, $a0
        li      $s0, 0
set_buttons_count:
        addiu   $s0, $s0, 1
        addiu   $a0, $a0, BUTTON_BYTES
        lw      $t0, LABEL($a0)
        bnez    $t0, set_buttons_count
        sw      $s0, button_count
        beq     $s1, $s2, set_buttons_draw      # the same list keeps its highlight
        jal     note_new_screen
        jal     button_under_mouse
        sw      $v0, highlighted
set_buttons_draw:
        addiu   $s0, $s0, -1
        move    $a0, $s0
        jal     draw_button
        bnez    $s0, set_buttons_draw
        leave

# step_highlight: highlights the next button if a key is an arrow or Tab.
#   $a0 = the key
step_highlight:
        lw      $t0, highlighted
        lw      $t1, button_count
        beq     $a0, KEY_UP, step_highlight_up
        beq     $a0, KEY_LEFT, step_highlight_up
        beq     $a0, KEY_TAB, step_highlight_down
        beq     $a0, KEY_RIGHT, step_highlight_down
        bne     $a0, KEY_DOWN, step_highlight_return
step_highlight_down:
        addiu   $a0, $t0, 1
        bne     $a0, $t1, highlight
        li      $a0, 0
        j       highlight
step_highlight_up:
        addiu   $a0, $t0, -1
        bgez    $a0, highlight
        addiu   $a0, $t1, -1
        j       highlight
step_highlight_return:
        jr      $ra

# next_input: waits for something that a screen may care about.
#   $v0 = INPUT_BUTTON with its index in $v1, INPUT_KEY with the key in $v1,
#   INPUT_MOVE, or the left mouse button's INPUT_PRESS or INPUT_RELEASE
next_input:
        enter
next_input_wait:
        jal     wait_event
        move    $s0, $v0
        move    $s1, $v1
        beq     $s0, INPUT_KEY, next_input_return
        jal     button_under_mouse
        move    $a0, $v0
        jal     highlight
        beq     $s0, INPUT_MOVE, next_input_return
        bne     $s1, LEFT_BUTTON, next_input_wait
        bne     $s0, INPUT_PRESS, next_input_return
        lw      $s1, highlighted
        bltz    $s1, next_input_return
        li      $s0, INPUT_BUTTON
next_input_return:
        move    $v0, $s0
        move    $v1, $s1
        leave

# next_choice: waits for a button, on a screen that has nothing else.
#   $v0 = its index, or -1 for Escape. With no highlight, Enter takes the first.
next_choice:
        enter
next_choice_wait:
        jal     next_input
        beq     $v0, INPUT_BUTTON, next_choice_return
        bne     $v0, INPUT_KEY, next_choice_wait
        beq     $v1, KEY_ENTER, next_choice_enter
        beq     $v1, KEY_ESCAPE, next_choice_escape
        move    $a0, $v1
        jal     step_highlight
        j       next_choice_wait
next_choice_enter:
        lw      $v1, highlighted
        bgez    $v1, next_choice_return
        li      $v1, 0
        j       next_choice_return
next_choice_escape:
        li      $v1, -1
next_choice_return:
        move    $v0, $v1
        leave
