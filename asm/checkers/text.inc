# text.inc: what the files of text mode share.

        .include "../common/frames.inc"
        .include "checkers.inc"
        .include "language.inc"

        .eqv    NO_COMMAND      0       # what run_command gives
        .eqv    COMMAND_DONE    1
        .eqv    COMMAND_QUIT    2

# say prints a phrase. It is a call, and so may change any temporary.
        .macro  say(%phrase)
        load_text($a0, %phrase)
        jal     print_text
        .end_macro

        .macro  print_character(%character)
        li      $a0, %character
        li      $v0, 11                 # print_char
        syscall
        .end_macro
