# checkers.inc: what the engine offers to text mode and to the window.
# ../common/squares.inc says what a square, a board and a path are.
#
# A move is a number below `move_count`, which is good until the position changes.
# Moves are listed by their first square, so those of one piece are together.
#
# The engine reads the settings `rules`, `level`, `person_side` and `seed`. It
# keeps these up to date, and no other file writes them:
#   board           the position, as 64 bytes
#   turn            the side to move
#   move_count      its legal moves
#   moves_played    by both sides, since the game began
#   result          one of the results below
#
# game.s:
#   new_game()          starts from `opening_board`, with `opening_turn` to move
#   play_move(move)     does nothing once the game is over
#   undo_move()         takes back one move; gives 1, or 0 if there is none
#   undo_turn()         takes back a person's last move and any reply; gives 1 or 0
#   computer_to_move()  gives 1 or 0
#   move_path(move)     gives the address of its path, good until the position changes
#   played_path(n)      the same for the game's move n, from 0
#   must_capture(square)  gives 1 if a capture is compulsory and this piece has one
# perft.s:
#   perft(depth)        gives the number of positions after 0 to MAX_PERFT moves
# computer.s, while the game is not over:
#   computer_move()     gives the move that `level` chooses, and does not play it
#   hint_move()         gives a good move, at any level
#
# A path is legal if move_path gives it. text_move.s says why another is not.

        .include "../common/squares.inc"

        .eqv    ENGLISH         0       # the values of `rules`
        .eqv    ITALIAN         1
        .eqv    DAMA            2

        .eqv    UNFINISHED      0       # the values of `result`
        .eqv    WHITE_WINS      1       # SIDE_O; the other side has no move
        .eqv    BLACK_WINS      2
        .eqv    DRAW_BY_REPETITION 3
        .eqv    DRAW_BY_FORTY_MOVES 4

        .eqv    TWO_PLAYERS     0       # the least and the greatest `level`
        .eqv    TOP_LEVEL       5

        .eqv    PATH_BYTES      12      # a chain has at most 9 jumps
        .eqv    MAX_PERFT       10
