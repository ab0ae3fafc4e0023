        .text
        .globl  __start
__start:
        j       main
