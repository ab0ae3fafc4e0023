# squares.inc: what a square, a board and a path are.
#
# A square is an index in printing order: A8 is 0, H8 is 7 and H1 is 63. Play is
# on those whose row and column add up to an even number, such as A8.
#
# A board is 64 bytes, one for each square. A path is a byte for each square
# that a piece stands on during a move, and then NO_SQUARE.

        .eqv    SIDE_O          0       # starts at the bottom
        .eqv    SIDE_X          1       # starts at the top; xor 1 gives the other side
        .eqv    EMPTY           2       # a square of a board holds a side, or this
        .eqv    KING            4       # added to a side
        .eqv    NO_SQUARE       255

        .eqv    MAX_LINE        80      # characters, in text mode
        .eqv    BAD_COLUMN      1       # what parse_path can find wrong
        .eqv    BAD_ROW         2
