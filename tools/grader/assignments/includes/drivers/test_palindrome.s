# Prints what is_palindrome gives for four strings.
        .include "palindrome.s"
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
        show    (is_palindrome, text_empty)
        show    (is_palindrome, text_level)
        show    (is_palindrome, text_noon)
        show    (is_palindrome, text_label)
        li      $v0, 10
        syscall
