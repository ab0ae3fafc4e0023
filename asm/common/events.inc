# events.inc: frames, and the events of the mouse and keys. A frame is shown only
# when the program is about to wait and something has been drawn.
#
# The second press of a double click must not act on a screen that the first one
# brought up, so it is passed on as a mere move. It is a press near the last one,
# on a new screen, before the program has waited DOUBLE_CLICK_TIME in all. A display
# script that clicks at once is told from a hand by its timing: its events are
# never there early, and yet waiting for them takes no time.

        .globl  mouse_x, mouse_y, show_frame, pause, poll_event

        .eqv    EVENT   0xffff0024
        .eqv    DETAIL  0xffff0028
        .eqv    POINTER_X 0xffff002c
        .eqv    POINTER_Y 0xffff0030
        .eqv    PRESENT 0xffff0038
        .eqv    WAIT    0xffff003c
        .eqv    LEFT_BUTTON 1
        .eqv    DOUBLE_CLICK_TIME 400   # milliseconds
        .eqv    DOUBLE_CLICK_REACH 16   # pixels each way, since a finger wanders

        .data
mouse_x:        .word   0
mouse_y:        .word   0
# The last press, and what has happened since.
press_x:        .word   0
press_y:        .word   0
is_near_press:  .word   0               # 1 until the mouse leaves that place
is_new_screen:  .word   0
has_waited:     .word   0
time_waited:    .word   0

        .text

# show_frame: shows what has been drawn, if anything has.
show_frame:
        lw      $t0, screen_changed
        beqz    $t0, show_frame_return
        sw      $zero, screen_changed
        sw      $zero, PRESENT
show_frame_return:
        jr      $ra

# pause: shows the frame for a while. Events keep until afterwards.
#   $a0 = milliseconds
pause:
        enter
        move    $s0, $a0
        jal     show_frame
        move    $a0, $s0
        li      $v0, 32                 # sleep
        syscall
        leave

# poll_event: takes an event without waiting. Closing the window ends the program.
#   $v0 = its kind or 0, $v1 = its key or mouse button
poll_event:
        lw      $v0, EVENT
        lw      $v1, DETAIL
        beq     $v0, INPUT_CLOSE, poll_event_close
        lw      $a0, POINTER_X
        sw      $a0, mouse_x
        lw      $a1, POINTER_Y
        sw      $a1, mouse_y
        lw      $t0, press_x
        subu    $t0, $a0, $t0
        abs     $t0, $t0
        bgt     $t0, DOUBLE_CLICK_REACH, poll_event_far
        lw      $t0, press_y
        subu    $t0, $a1, $t0
        abs     $t0, $t0
        ble     $t0, DOUBLE_CLICK_REACH, poll_event_press
poll_event_far:
        sw      $zero, is_near_press
poll_event_press:
        bne     $v0, INPUT_PRESS, poll_event_return
        beq     $v1, LEFT_BUTTON, judge_press
poll_event_return:
        jr      $ra
poll_event_close:
        li      $v0, 10                 # exit
        syscall

# judge_press: the end of poll_event, for a press of the left button.
#   $a0, $a1 = where it is
#   $v0 = INPUT_PRESS, or INPUT_MOVE for the end of a double click; $v1 = the button
judge_press:
        li      $v1, LEFT_BUTTON
        li      $v0, INPUT_MOVE
        lw      $t0, is_near_press
        lw      $t1, is_new_screen
        and     $t0, $t0, $t1
        beqz    $t0, judge_press_counts
        lw      $t0, has_waited
        beqz    $t0, judge_press_return # it came while the screen was being drawn
        lw      $t0, time_waited
        ble     $t0, 1, judge_press_counts      # a script; the clock may just have ticked
        blt     $t0, DOUBLE_CLICK_TIME, judge_press_return
judge_press_counts:
        sw      $a0, press_x
        sw      $a1, press_y
        li      $t0, 1
        sw      $t0, is_near_press
        sw      $zero, is_new_screen
        sw      $zero, has_waited
        sw      $zero, time_waited
        li      $v0, INPUT_PRESS
judge_press_return:
        jr      $ra

# note_new_screen: says that other things now lie under the mouse.
note_new_screen:
        li      $t0, 1
        sw      $t0, is_new_screen
        jr      $ra

# wait_event: as poll_event, but shows the frame and sleeps until there is one.
wait_event:
        enter
wait_event_again:
        jal     show_frame
        jal     poll_event
        bnez    $v0, wait_event_return
        li      $v0, 30                 # time
        syscall
        move    $s0, $a0
        li      $t0, -1
        sw      $t0, WAIT
        sw      $t0, has_waited
        li      $v0, 30
        syscall
        subu    $t0, $a0, $s0
        lw      $t1, time_waited
        addu    $t1, $t1, $t0
        sw      $t1, time_waited
        j       wait_event_again
wait_event_return:
        leave
