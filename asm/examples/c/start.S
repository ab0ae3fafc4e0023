/* What a C program needs before main, in place of a C library. damips has already set $sp and $gp, and put argc and
   argv in $a0 and $a1. This file is for GNU as, which fills the delay slots. */
        .text
        .globl  __start
        .ent    __start
__start:
        addiu   $sp, $sp, -16           # A caller leaves room for four arguments.
        la      $t9, main               # Position-independent code finds its data from $t9.
        jalr    $t9
        move    $a0, $v0
        li      $v0, 17                 # Exit, with main's result as the status.
        syscall
        .end    __start
