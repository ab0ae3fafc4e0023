# language.inc: texts in English and Italian.
#
# A phrase is a table with the address of a string for each language:
#
#               .data
#       draw_phrase:    phrase("Draw", "Patta")
#               .text
#               load_text($a0, draw_phrase)     # $a0 = one of the two strings
#
# The strings are UTF-8. The window's font has the letters of Latin-1.

        .eqv    IN_ENGLISH      0       # the values of `language`
        .eqv    IN_ITALIAN      1
        .eqv    LANGUAGES       2

        .macro  phrase(%english, %italian)
        .word   english, italian
english: .asciiz %english
italian: .asciiz %italian
        .align  2
        .end_macro

# load_text changes no register but the one that it loads. For a phrase whose
# address is in a register, call `translate`.
        .macro  load_text(%register, %phrase)
        lw      %register, language
        sll     %register, %register, 2
        lw      %register, %phrase(%register)
        .end_macro
