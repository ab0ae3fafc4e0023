# Start-up code for a `main` that a compiler wrote: runs the constructors, calls main(argc, argv, envp), and exits with
# its result. The stack holds argc, then the argv pointers and a null, then the envp pointers.
        .text
        .globl  __start
__start:
        move    $s0, $sp
        addiu   $sp, $sp, -24           # A callee may store its arguments here.
        la      $s1, __constructors     # The assembler makes this list, which ends with 0.
        beqz    $s1, __call_main
        nop
__next_constructor:
        lw      $t9, 0($s1)
        addiu   $s1, $s1, 4
        beqz    $t9, __call_main
        nop
        jalr    $t9
        nop
        b       __next_constructor
        nop
__call_main:
        lw      $a0, 0($s0)             # argc
        addiu   $a1, $s0, 4             # argv
        sll     $a2, $a0, 2
        addu    $a2, $a2, $a1
        addiu   $a2, $a2, 4             # envp
        jal     main
        nop
        andi    $a0, $v0, 0xff
        ori     $v0, $zero, 17          # exit2
        syscall
