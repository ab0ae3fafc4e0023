# race.inc: the constants that the files of Race share.
#
# A move is one word that holds its path, a square to a byte, with the start in
# the lowest. Bytes past the end of the path hold NO_SQUARE. No move is 0.

        .include "../common/frames.inc"
        .include "../common/squares.inc"

        .eqv    NO_MOVE         0
        .eqv    MAX_MOVES       144     # 8 pieces, each with 4 steps and 2 + 4 + 8 chains
        .eqv    MOVE_LIST_SIZE  576     # the bytes that they fill

        .eqv    NO_WINNER       -1
        .eqv    TWO_PLAYERS     0       # the values of `mode`
        .eqv    AGAINST_COMPUTER 1
        .eqv    CLASSIC         0       # the values of `level`
        .eqv    STRONG          1
        .eqv    MEMORY_SIZE     12      # bytes of `computer_memory`
        .eqv    HINT_MEMORY_SIZE 28     # of `hint_memory`: a move, and such a memory for each side
        .eqv    MAX_NAME        12      # characters
