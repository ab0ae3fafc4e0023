# engine.inc: how the files of the engine hold a position.
#
#   moves.s      the legal moves of a position
#   game.s       the game so far, and its result
#   perft.s      counts of positions, to compare with published ones
#   evaluate.s   what a position is worth, at a glance
#   search.s     what it is worth, looking ahead
#   table.s      what the search remembers
#   computer.s   the levels, and the choice of a move
#
# A set of squares is one word, with a bit for each of the 32 in play. They are
# numbered so that a step always changes the number by 1 or 7, modulo 32. One
# rotation of the word then moves all the pieces of a set at once.
#
#       8    0  . 26  . 20  . 14  .
#       7    .  1  . 27  . 21  . 15
#       6    8  .  2  . 28  . 22  .
#       5    .  9  .  3  . 29  . 23
#       4   16  . 10  .  4  . 30  .
#       3    . 17  . 11  .  5  . 31
#       2   24  . 18  . 12  .  6  .
#       1    . 25  . 19  . 13  .  7
#            A  B  C  D  E  F  G  H

        .include "../common/frames.inc"
        .include "checkers.inc"

        .eqv    ROW_8           0x04104001
        .eqv    ROW_1           0x02082080
        .eqv    COLUMN_A        0x01010101
        .eqv    COLUMN_H        0x80808080
        .eqv    INNER           0x78661e7e      # off the edge, where a piece can be jumped

# What `rotr` takes to move a set one step. These are directions 0 to 3.
        .eqv    DOWN_RIGHT      31
        .eqv    DOWN_LEFT       25
        .eqv    UP_LEFT         1
        .eqv    UP_RIGHT        7

# A position is a record of these words. Within the engine, a move is simply the
# position that it leads to, so no move ever has to be taken back.
        .eqv    OWN             0       # the pieces of the side to move
        .eqv    OTHER           4       # those of its opponent
        .eqv    KINGS           8       # of both sides
        .eqv    ROUTE           12      # how the last move went; see below
        .eqv    RANK            16      # the search tries the highest first
        .eqv    PLY             20      # one more after each move; bit 0 is the side to move
        .eqv    QUIET           24      # plies since a capture or a man's move
        .eqv    BEFORE          28      # the position before the last move
        .eqv    FIRST           32      # where its list of moves starts, in `move_stack`
        .eqv    END             36      # and where that ends
        .eqv    BEST            40      # the route of its best move so far, or 0
        .eqv    POSITION_BYTES  44

# From its highest bit down, a route is a 1, five bits for the first square, and
# two for the direction of each leg. The five bits are the `clz` of the square's set.
        .eqv    ROUTE_MARK      32
        .eqv    STEP_ROUTES     256     # a route of one leg is below this

# Jumps keep a piece on one of four lattices, and under dama rules a lattice has
# at most 72 chains. Twelve kings have at most 48 steps.
        .eqv    MAX_MOVES       336
        .eqv    MAX_HEIGHT      64      # plies that a search may look ahead
        .eqv    QUIET_LIMIT     80      # plies that draw the game
        .eqv    JUMP_RANK       0x1000000       # what each jump adds to RANK

# A score is for the side to move, and a man is worth about 100. A win is worth
# WIN, less the PLY at which it comes, so that a quick win is the best.
        .eqv    WIN             30000
        .eqv    DECIDED         10000   # only a win is worth more
        .eqv    INFINITY        32000

# descend completes a listed move, so that it can be used as a position. It changes $t0-$t3.
        .macro  descend(%move, %position)
        sw      %position, BEFORE(%move)
        lw      $t0, END(%position)
        sw      $t0, FIRST(%move)
        lw      $t0, PLY(%position)
        addiu   $t0, $t0, 1
        sw      $t0, PLY(%move)
        lw      $t0, OWN(%position)
        lw      $t1, OTHER(%move)
        xor     $t0, $t0, $t1           # the squares left and reached
        lw      $t1, KINGS(%position)
        lw      $t2, KINGS(%move)
        xor     $t1, $t1, $t2
        xor     $t0, $t0, $t1           # none, if a king moved and took no king
        lw      $t1, OTHER(%position)
        lw      $t2, OWN(%move)
        xor     $t1, $t1, $t2           # the pieces taken
        or      $t0, $t0, $t1
        lw      $t3, QUIET(%position)
        addiu   $t3, $t3, 1
        movn    $t3, $zero, $t0
        sw      $t3, QUIET(%move)
        .end_macro

# split_by_heading finds which of a side's pieces may go down the board, and which up.
# Only bit 0 of %side counts.
        .macro  split_by_heading(%down, %up, %pieces, %kings, %side)
        andi    %down, %side, SIDE_X
        addiu   %up, %down, -1          # every square for SIDE_O, and none for SIDE_X
        negu    %down, %down
        or      %down, %down, %kings
        or      %up, %up, %kings
        and     %down, %down, %pieces
        and     %up, %up, %pieces
        .end_macro
