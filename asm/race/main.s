# main.s: Race, a crossing game on a checkers board, by the damips project.
#
# The game is all the files of this folder, assembled together. race.inc says
# what a move is, and ../common has what Race shares with Checkers.

        .eqv    DISPLAY 0xffff0020      # 1 when a display is attached

        .text
        .globl  main

# main: plays on the display if there is one, and otherwise on the console.
#   No arguments and no result: the program ends with status 0.
main:
        addiu   $sp, $sp, -24
        lw      $t0, DISPLAY
        bne     $t0, 1, main_text
        jal     graphics_main
        j       main_exit
main_text:
        jal     text_main
main_exit:
        li      $v0, 10                 # exit
        syscall
