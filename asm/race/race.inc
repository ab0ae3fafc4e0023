# race.inc: the constants that the files of Race share, and their stack frames.
#
# A square is an index in printing order: A8 is 0, H8 is 7 and H1 is 63. Play is
# on those whose row and column add up to an even number, such as A8.
#
# A move is one word that holds its path, a square to a byte, with the start in
# the lowest. Bytes past the end of the path hold NO_SQUARE. No move is 0.

        .eqv    SIDE_O          0       # starts on rows 1-2; the person, against the computer
        .eqv    SIDE_X          1       # starts on rows 7-8; xor 1 gives the other side
        .eqv    EMPTY           2       # a square of `board` holds a side, or this
        .eqv    NO_SQUARE       255
        .eqv    NO_MOVE         0
        .eqv    MAX_MOVES       144     # 8 pieces, each with 4 steps and 2 + 4 + 8 chains
        .eqv    MOVE_LIST_SIZE  576     # the bytes that they fill

        .eqv    NO_WINNER       -1
        .eqv    TWO_PLAYERS     0       # the values of `mode`
        .eqv    AGAINST_COMPUTER 1
        .eqv    CLASSIC         0       # the values of `level`
        .eqv    STRONG          1
        .eqv    COLOUR_SETS     6       # `colour_set` is below this
        .eqv    MAX_NAME        12      # characters
        .eqv    MAX_LINE        80      # characters, in text mode

# enter opens a frame that keeps $ra and $s0-$s7, and leave closes it and returns.
        .macro  enter
        addiu   $sp, $sp, -56
        sw      $ra, 52($sp)
        sw      $s7, 44($sp)
        sw      $s6, 40($sp)
        sw      $s5, 36($sp)
        sw      $s4, 32($sp)
        sw      $s3, 28($sp)
        sw      $s2, 24($sp)
        sw      $s1, 20($sp)
        sw      $s0, 16($sp)
        .end_macro

        .macro  leave
        lw      $s0, 16($sp)
        lw      $s1, 20($sp)
        lw      $s2, 24($sp)
        lw      $s3, 28($sp)
        lw      $s4, 32($sp)
        lw      $s5, 36($sp)
        lw      $s6, 40($sp)
        lw      $s7, 44($sp)
        lw      $ra, 52($sp)
        addiu   $sp, $sp, 56
        jr      $ra
        .end_macro
