# Prints what length gives for four strings.
        .include "length.s"
        .include "show.inc"
        .data
text_empty:
        .asciiz ""
text_level:
        .asciiz "level"
text_noon:
        .asciiz "noon"
text_label:
        .asciiz "label"
        .text
        .globl  main
main:
        show    (length, text_empty)
        show    (length, text_level)
        show    (length, text_noon)
        show    (length, text_label)
        li      $v0, 10
        syscall
