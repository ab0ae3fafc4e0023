# Start-up code: calls main(argc, argv, envp), and exits when it returns.
#
# The stack holds argc, then the argv pointers and a null, then the envp pointers. Programs written for SPIM can see
# that main is at 0x00400024, $ra is 0x00400018 and $v0 is 4 * argc, so this stays nine words long, with the call sixth.
        .text
        .globl  __start
__start:
        lw      $a0, 0($sp)             # argc
        sll     $v0, $a0, 2             # The size of argv, less its null.
        addiu   $a1, $sp, 4             # argv
        addu    $a2, $a1, $v0
        addiu   $a2, $a2, 4             # envp
        jal     main
        nop                             # The delay slot, where there are any.
        ori     $v0, $zero, 10          # exit
        syscall
