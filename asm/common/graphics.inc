# graphics.inc: what the graphical files share. An argument of a macro here is
# a constant or a register other than $a0-$a3 and $v1.

        .eqv    SCREEN_WIDTH 640
        .eqv    SCREEN_HEIGHT 480
        .eqv    SCREEN_PITCH 2560       # bytes in a row
        .eqv    MIDDLE 320

        .eqv    PAGE_COLOUR 0x161b26
        .eqv    CARD_COLOUR 0x232b3b
        .eqv    BUTTON_COLOUR 0x35425c
        .eqv    HOVER_COLOUR 0x4f74c4
        .eqv    SHADOW_COLOUR 0x0b0e15
        .eqv    TEXT_COLOUR 0xf0f3f8
        .eqv    DIM_COLOUR 0x9aa6bd
        .eqv    GOLD 0xffcc4d
        .eqv    GREEN 0x4ade80
        .eqv    BLUE 0x38bdf8
        .eqv    ORANGE 0xff7a29
        .eqv    WHITE 0xffffff

# Sizes of text, in pixels between the dots of the font.
        .eqv    SMALL 2
        .eqv    MEDIUM 3
        .eqv    LARGE 5
        .eqv    HUGE 12

# What next_input returns. The first five are the display's kinds of event.
        .eqv    INPUT_KEY 1
        .eqv    INPUT_MOVE 2
        .eqv    INPUT_PRESS 3
        .eqv    INPUT_RELEASE 4
        .eqv    INPUT_CLOSE 5
        .eqv    INPUT_BUTTON 6

        .eqv    KEY_BACKSPACE 8
        .eqv    KEY_TAB 9
        .eqv    KEY_ENTER 10
        .eqv    KEY_ESCAPE 27
        .eqv    KEY_UP 0x100
        .eqv    KEY_DOWN 0x101
        .eqv    KEY_LEFT 0x102
        .eqv    KEY_RIGHT 0x103

# The board fills the left of the screen, and a game has the panel beside it.
        .eqv    PANEL_X 470
        .eqv    PANEL_WIDTH 162
        .eqv    PANEL_MIDDLE 551
        .eqv    BANNER_MIDDLE 242

# The marks that a square can have, in any mixture.
        .eqv    MARK_LAST 0x1           # a gold edge: the last move
        .eqv    MARK_HINT 0x2           # a blue edge
        .eqv    MARK_HOVERED 0x4        # lighter
        .eqv    MARK_SELECTED 0x8       # a green ring
        .eqv    MARK_MUST 0x10          # an orange ring: this piece must capture
        .eqv    MARK_TAKEN 0x20         # its piece is faded
        .eqv    MARK_FLAG_O 0x40        # a flag in the colour of a side
        .eqv    MARK_FLAG_X 0x80
        .eqv    MARK_TARGET 0x100       # a green dot
        .eqv    MARK_NUMBER 0xf000      # from 1 to 9, written on that dot
        .eqv    NUMBER_SHIFT 12
        .eqv    ALL_MARKS 0xffff

# A colour set: a word for each side's pieces, the squares and the name.
        .eqv    COLOUR_SETS 6
        .eqv    BLACK_AND_WHITE 6       # one more, for sides that are named after their colours
        .eqv    SET_PIECES 0
        .eqv    SET_LIGHT 8
        .eqv    SET_DARK 12
        .eqv    SET_NAME 16
        .eqv    SET_BYTES 20

# A list of buttons is made of these, and ends with a word of 0. With a size of
# 0, the label is a function that draws the face, given left, top and index.
        .macro  button(%x, %y, %width, %height, %label, %size)
        .word   %label, %x, %y, %width, %height, %size
        .end_macro

        .macro  use_ink(%colour)
        addu    $v1, $zero, %colour
        sw      $v1, ink
        .end_macro

# The macros below draw in the current ink, and each is a call.
        .macro  box(%x, %y, %width, %height, %radius)
        addu    $v1, $zero, %radius
        sw      $v1, corner_radius
        addu    $a0, $zero, %x
        addu    $a1, $zero, %y
        addu    $a2, $zero, %width
        addu    $a3, $zero, %height
        jal     fill_box
        .end_macro

        .macro  disc(%x, %y, %radius)
        addu    $a0, $zero, %x
        addu    $a1, $zero, %y
        addu    $a2, $zero, %radius
        jal     fill_disc
        .end_macro

        .macro  piece(%x, %y, %radius, %colour)
        addu    $a0, $zero, %x
        addu    $a1, $zero, %y
        addu    $a2, $zero, %radius
        addu    $a3, $zero, %colour
        jal     draw_piece
        .end_macro

# %draw is draw_text or draw_centred, and %text is an address as `la` takes it.
        .macro  write(%draw, %x, %y, %text, %size)
        addu    $a0, $zero, %x
        addu    $a1, $zero, %y
        la      $a2, %text
        addu    $a3, $zero, %size
        jal     %draw
        .end_macro

# The result is in $v0.
        .macro  mixed(%colour, %other, %share)
        addu    $a0, $zero, %colour
        addu    $a1, $zero, %other
        addu    $a2, $zero, %share
        jal     mix
        .end_macro
