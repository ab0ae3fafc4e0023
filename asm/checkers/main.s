# main.s: Checkers, by the damips project.
#
# The game is all the .s files of this folder and of ../common, assembled
# together. checkers.inc says what a square and a move are. Arguments go in
# $a0-$a3 and results in $v0-$v1, and a function keeps $s0-$s7 for its caller.

        .eqv    DISPLAY 0xffff0020      # 1 when a display is attached

        .text
        .globl  main

# main: plays on the display if there is one, and otherwise on the console.
#   Arguments: $a0 = argc, $a1 = argv. No result: the program ends with status 0.
main:
        addiu   $sp, $sp, -24
        jal     read_arguments
        lw      $t0, text_only
        bnez    $t0, main_text
        lw      $t0, DISPLAY
        bne     $t0, 1, main_text
        jal     graphics_main
        j       main_exit
main_text:
        jal     text_main
main_exit:
        li      $v0, 10                 # exit
        syscall
