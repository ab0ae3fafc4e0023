# language.s: chooses a phrase's string. language.inc says what a phrase is.

        .globl  translate

        .text

# translate: gives a phrase in the player's language.
#   Arguments: $a0 = phrase.
#   Result:    $v0 = string.
translate:
        lw      $t0, language
        sll     $t0, $t0, 2
        addu    $t0, $t0, $a0
        lw      $v0, 0($t0)
        jr      $ra
