# Entry point for timing a kernel of tests/bench/kernels: calls kernel(COUNT) on a stack of its own,
# so that every simulator sees the same addresses. COUNT comes from `as --defsym`.

        .bss
        .align  12
        .space  8192
stack:

        .text
        .globl  __start
__start:
        la      $sp, stack
        li      $a0, COUNT
        jal     kernel
        li      $v0, 10                 # exit
        syscall
        break
