# common.inc: all the shared code. One file of a game includes this, and the
# others call what it makes global. README.md says what there is.

        .include "frames.inc"
        .include "squares.inc"
        .include "graphics.inc"
        .include "console.inc"
        .include "font.inc"
        .include "lettering.inc"
        .include "wrapping.inc"
        .include "events.inc"
        .include "buttons.inc"
        .include "colours.inc"
        .include "pages.inc"
        .include "marks.inc"
        .include "board_view.inc"
        .include "animation.inc"
        .include "dragging.inc"
        .include "drawing.inc"
