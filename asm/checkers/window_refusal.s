# window_refusal.s: why a square cannot be picked, in few enough words for the panel.

        .include "window.inc"
        .globl  explain_refusal, explain_stuck_piece

        .data
yours_phrase:   phrase("Pick one of your own pieces.", "Scegli uno dei tuoi pezzi.")
blocked_phrase: phrase("That piece is blocked.", "Quel pezzo è bloccato.")
ringed_phrase:  phrase("Only a ringed piece may move: it must capture.", "Può muovere solo un pezzo cerchiato: deve prendere.")
taken_phrase:   phrase("To capture, pick the empty square behind it.", "Per prendere, scegli la casella libera dietro.")
diagonal_phrase: phrase("Pieces move diagonally.", "Si muove in diagonale.")
far_phrase:     phrase("Go one step, or one jump, at a time.", "Fai un passo, o un salto, alla volta.")
king_only_phrase: phrase("Only a king can go back.", "Solo la dama può tornare indietro.")
capture_phrase: phrase("You must capture.", "Devi prendere.")
enemy_phrase:   phrase("You can jump only an enemy piece.", "Puoi saltare solo un pezzo avversario.")
king_phrase:    phrase("A man cannot take a king.", "La pedina non può prendere la dama.")
better_phrase:  phrase("You must make the best capture.", "Devi fare la presa migliore.")

        .text

# explain_stuck_piece: says why a piece of the side to move has no move.
explain_stuck_piece:
        enter
        li      $a0, 0
        jal     move_path
        lbu     $a0, ($v0)
        jal     must_capture            # if one move is compulsory, so is the first
        la      $a0, blocked_phrase
        beqz    $v0, explain_stuck_piece_tell
        la      $a0, ringed_phrase
explain_stuck_piece_tell:
        li      $a1, ORANGE
        jal     draw_message
        leave

# explain_refusal: says why a piece cannot start its move with some leg.
#   $a0 = its square, or NO_SQUARE if none is picked, $a1 = the leg's end
explain_refusal:
        enter
        jal     find_reason
        tell(($v0), ORANGE)
        leave

# find_reason: tries the rules in turn. Its arguments are those of explain_refusal.
#   $v0 = the phrase for the first that the leg breaks
find_reason:
        la      $v0, yours_phrase
        beq     $a0, NO_SQUARE, find_reason_return
        andi    $t0, $a0, 7
        andi    $t1, $a1, 7
        subu    $t0, $t1, $t0
        abs     $t0, $t0                # $t0 = columns crossed
        srl     $t1, $a0, 3
        srl     $t2, $a1, 3
        subu    $t1, $t2, $t1
        abs     $t1, $t1
        la      $v0, diagonal_phrase
        bne     $t0, $t1, find_reason_return
        la      $v0, far_phrase
        bgt     $t0, 2, find_reason_return
        lbu     $t2, board($a0)         # $t2 = the piece
        sgt     $t1, $a1, $a0           # the side whose men go this way
        xor     $t1, $t1, $t2
        la      $v0, king_only_phrase
        beq     $t1, 1, find_reason_return
        lbu     $t1, board($a1)
        la      $v0, taken_phrase
        bne     $t1, EMPTY, find_reason_return
        la      $v0, capture_phrase
        beq     $t0, 1, find_reason_return
        addu    $t0, $a0, $a1
        srl     $t0, $t0, 1
        lbu     $t0, board($t0)         # $t0 = what it jumps
        xor     $t1, $t0, $t2
        andi    $t1, $t1, KING - 1
        la      $v0, enemy_phrase
        bne     $t1, 1, find_reason_return
        la      $v0, better_phrase      # only the Italian rules refuse a sound jump
        bge     $t2, KING, find_reason_return
        blt     $t0, KING, find_reason_return
        la      $v0, king_phrase
find_reason_return:
        jr      $ra
