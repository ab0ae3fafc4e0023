# window_entry.s: a person's move, a square at a time.
#
# The squares picked so far are a path, `entered`. The legal moves that start with
# it say which squares may come next. The engine hears of the move only when it is
# whole, so until then the piece travels on a copy of the board, `shown`.

        .include "window.inc"
        .globl  shown, show_position, begin_entry, moving_square, pick_square

        .eqv    NO_MOVE         -1

        .data
shown:          .space  64
entered:        .space  PATH_BYTES
entered_count:  .word   0
whole_move:     .word   NO_MOVE         # the move that `entered` is, if it is one
leg:            .byte   0, 0, NO_SQUARE
        .align  2

piece_phrase:   phrase("Pick a piece.", "Scegli un pezzo.")
must_phrase:    phrase("You must capture. Pick a ringed piece.", "Devi prendere. Scegli un pezzo cerchiato.")
square_phrase:  phrase("Pick a green dot.", "Scegli un punto verde.")
again_phrase:   phrase("Jump again.", "Salta ancora.")
stop_phrase:    phrase("Jump again, or pick this piece to stop here.", "Salta ancora, o scegli questo pezzo per fermarti.")

        .text

# show_position: shows the engine's board and last move, with nothing picked.
show_position:
        enter
        sw      $zero, entered_count
        li      $t0, 63
show_position_square:
        lbu     $t1, board($t0)
        sb      $t1, shown($t0)
        addiu   $t0, $t0, -1
        bgez    $t0, show_position_square
        li      $a0, ALL_MARKS
        jal     clear_marks
        lw      $t0, moves_played
        beqz    $t0, show_position_return
        addiu   $a0, $t0, -1
        jal     played_path
        move    $a0, $v0
        li      $a1, MARK_LAST
        jal     mark_path
show_position_return:
        leave

# begin_entry: starts a move afresh, and rings the pieces that must capture.
begin_entry:
        enter
        jal     show_position
        la      $s1, piece_phrase
        li      $s0, 63
begin_entry_square:
        move    $a0, $s0
        jal     must_capture
        beqz    $v0, begin_entry_next
        la      $s1, must_phrase
        move    $a0, $s0
        li      $a1, MARK_MUST
        jal     mark_square
begin_entry_next:
        addiu   $s0, $s0, -1
        bgez    $s0, begin_entry_square
        tell(($s1), TEXT_COLOUR)
        leave

# moving_square: $v0 = where the picked piece stands now, or NO_SQUARE.
moving_square:
        li      $v0, NO_SQUARE
        lw      $t0, entered_count
        beqz    $t0, moving_square_return
        lbu     $v0, entered-1($t0)
moving_square_return:
        jr      $ra

# pick_square: takes the next square of a move, or says why not.
#   $a0 = the square or NO_SQUARE, $a1 = 1 to slide the piece, or 0 if it was dragged
#   $v0 = 1 if that ended the move and it has been played, or else 0
pick_square:
        enter
        move    $s0, $a0
        move    $s1, $a1
        lw      $t0, result
        bne     $t0, UNFINISHED, pick_square_wait
        beq     $s0, NO_SQUARE, pick_square_wait
        jal     moving_square
        move    $s2, $v0
        beq     $s0, $s2, pick_square_stop
        move    $a0, $s0
        jal     marks_of
        andi    $t0, $v0, MARK_TARGET
        bnez    $t0, pick_square_target
        lw      $t0, entered_count
        bgt     $t0, 1, pick_square_in_chain
        lbu     $t0, shown($s0)
        andi    $t0, $t0, KING - 1
        lw      $t1, turn
        beq     $t0, $t1, pick_square_piece
        move    $a0, $s2
        move    $a1, $s0
        jal     explain_refusal
        j       pick_square_wait
pick_square_in_chain:
        li      $a0, ORANGE
        jal     ask_for_jump
        j       pick_square_wait
pick_square_piece:
        move    $a0, $s0
        jal     select_piece
        j       pick_square_wait
pick_square_target:
        move    $a0, $s2
        move    $a1, $s0
        move    $a2, $s1
        jal     travel
        move    $a0, $s0
        jal     add_square
        beqz    $v0, pick_square_stop
        li      $a0, TEXT_COLOUR
        jal     ask_for_jump
        j       pick_square_wait
pick_square_stop:
        lw      $a0, whole_move
        beq     $a0, NO_MOVE, pick_square_wait
        jal     play_move
        li      $v0, 1
        leave
pick_square_wait:
        li      $v0, 0
        leave

# ask_for_jump: the message in the middle of a chain.
#   $a0 = its colour
ask_for_jump:
        move    $a1, $a0
        la      $a0, again_phrase
        lw      $t0, whole_move
        beq     $t0, NO_MOVE, draw_message
        la      $a0, stop_phrase
        j       draw_message

# select_piece: makes a piece of the side to move the start of the path, if it can move.
#   $a0 = its square
select_piece:
        enter
        move    $s0, $a0
        jal     begin_entry
        move    $a0, $s0
        jal     add_square
        beqz    $v0, select_piece_stuck
        tell(square_phrase, TEXT_COLOUR)
        leave
select_piece_stuck:
        jal     begin_entry
        jal     explain_stuck_piece
        leave

# travel: moves the piece along one leg, on `shown`, and fades any that it jumps.
#   $a0, $a1 = the leg's ends, $a2 = 1 to slide it
travel:
        enter
        move    $s0, $a0
        move    $s1, $a1
        move    $s2, $a2
        li      $a0, ALL_MARKS - MARK_TAKEN
        jal     clear_marks
        beqz    $s2, travel_arrive
        sb      $s0, leg
        sb      $s1, leg+1
        la      $a0, leg
        li      $a1, 0
        jal     animate_path
travel_arrive:
        lbu     $t0, shown($s0)
        sb      $t0, shown($s1)
        li      $t0, EMPTY
        sb      $t0, shown($s0)
        xor     $t0, $s0, $s1
        andi    $t0, $t0, 1
        bnez    $t0, travel_return      # a step goes to the next column
        addu    $a0, $s0, $s1
        srl     $a0, $a0, 1
        li      $a1, MARK_TAKEN
        jal     mark_square
travel_return:
        leave

# add_square: lengthens `entered`, marks the squares that may follow, and sets whole_move.
#   $a0 = the square
#   $v0 = 1 if any may follow, or else 0
add_square:
        enter
        lw      $t0, entered_count
        sb      $a0, entered($t0)
        addiu   $t0, $t0, 1
        sw      $t0, entered_count
        li      $t0, NO_MOVE
        sw      $t0, whole_move
        li      $a1, MARK_SELECTED
        jal     mark_square
        li      $s1, 0                  # $s1 = the result
        lw      $s0, move_count
add_square_move:
        addiu   $s0, $s0, -1
        bltz    $s0, add_square_return
        move    $a0, $s0
        jal     move_path
        lw      $t3, entered_count
        li      $t0, 0
add_square_compare:
        lbu     $t1, entered($t0)
        lbu     $t2, ($v0)
        bne     $t1, $t2, add_square_move
        addiu   $v0, $v0, 1
        addiu   $t0, $t0, 1
        bne     $t0, $t3, add_square_compare
        lbu     $a0, ($v0)
        beq     $a0, NO_SQUARE, add_square_whole
        li      $a1, MARK_TARGET
        jal     mark_square
        li      $s1, 1
        j       add_square_move
add_square_whole:
        sw      $s0, whole_move
        j       add_square_move
add_square_return:
        move    $v0, $s1
        leave
