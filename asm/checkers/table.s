# table.s: what the search remembers. The same position is reached by many orders
# of moves, and again at each greater depth, so a hash table keeps what was found.

        .include "engine.inc"

        .globl  forget_positions, recall, remember

# An entry begins with OWN, OTHER and KINGS, as a position does.
        .eqv    ENTRY_BEST      12
        .eqv    ENTRY_STAMP     16      # `era`, plus the side to move
        .eqv    ENTRY_DEPTH     20
        .eqv    ENTRY_LEAST     24      # the true score is between these two
        .eqv    ENTRY_MOST      28
        .eqv    ENTRY_BITS      5       # an entry has 32 bytes
        .eqv    INDEX_BITS      15

        .data
era:            .word   0               # even, and new for each search
table:          .space  1 << (INDEX_BITS + ENTRY_BITS)

        .text

# forget_positions: empties the table, so that a hint or an undo changes no later move.
#   No arguments and no result.
forget_positions:
        lw      $t0, era
        addiu   $t0, $t0, 2
        sw      $t0, era
        jr      $ra

# find_entry finds the one entry for the position in $a0: $t9 = entry, $t8 = stamp,
# and $t5-$t7 = OWN, OTHER and KINGS. It changes $t0 and $t1.
        .macro  find_entry
        lw      $t5, OWN($a0)
        lw      $t6, OTHER($a0)
        lw      $t7, KINGS($a0)
        li      $t1, 0x9e3779b1         # 2^32 over the golden ratio mixes the bits well
        mul     $t0, $t5, $t1
        rotr    $t0, $t0, 15
        xor     $t0, $t0, $t6
        mul     $t0, $t0, $t1
        rotr    $t0, $t0, 15
        xor     $t0, $t0, $t7
        mul     $t0, $t0, $t1
        srl     $t0, $t0, 32 - INDEX_BITS
        sll     $t0, $t0, ENTRY_BITS
        la      $t9, table($t0)
        lw      $t0, PLY($a0)
        andi    $t0, $t0, SIDE_X
        lw      $t8, era
        or      $t8, $t8, $t0
        .end_macro

# recall: looks a position up, and sets its BEST.
#   Arguments: as for `search`.
#   Result:    $v0 = the score, or INFINITY if what is known does not settle it.
recall:
        sw      $zero, BEST($a0)
        find_entry
        lw      $t0, ENTRY_STAMP($t9)
        bne     $t0, $t8, recall_unsettled
        lw      $t0, OWN($t9)
        bne     $t0, $t5, recall_unsettled
        lw      $t0, OTHER($t9)
        bne     $t0, $t6, recall_unsettled
        lw      $t0, KINGS($t9)
        bne     $t0, $t7, recall_unsettled
        lw      $t0, ENTRY_BEST($t9)
        sw      $t0, BEST($a0)
        lw      $t0, ENTRY_DEPTH($t9)
        blt     $t0, $a1, recall_unsettled
        lw      $v0, ENTRY_LEAST($t9)
        bge     $v0, $a3, recall_return
        lw      $t0, ENTRY_MOST($t9)
        beq     $v0, $t0, recall_return
        move    $v0, $t0
        ble     $v0, $a2, recall_return
recall_unsettled:
        li      $v0, INFINITY
recall_return:
        jr      $ra

# remember: keeps what a search found, with BEST, unless a far deeper one has the entry.
#   Arguments: $a0 = position, $a1 = depth, $a2 and $a3 = the least and the most that it is worth.
#   No result.
remember:
        find_entry
        lw      $t0, ENTRY_STAMP($t9)
        xor     $t0, $t0, $t8
        bgtu    $t0, SIDE_X, remember_store     # from an earlier search
        lw      $t0, ENTRY_DEPTH($t9)
        subu    $t0, $t0, $a1
        bgt     $t0, 2, remember_return
remember_store:
        sw      $t5, OWN($t9)
        sw      $t6, OTHER($t9)
        sw      $t7, KINGS($t9)
        lw      $t0, BEST($a0)
        sw      $t0, ENTRY_BEST($t9)
        sw      $t8, ENTRY_STAMP($t9)
        sw      $a1, ENTRY_DEPTH($t9)
        sw      $a2, ENTRY_LEAST($t9)
        sw      $a3, ENTRY_MOST($t9)
remember_return:
        jr      $ra
