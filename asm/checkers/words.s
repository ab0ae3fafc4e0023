# words.s: recognises words and numbers, in arguments and in typed lines.

        .globl  find_word, parse_number

        .eqv    LARGEST_TENTH   214748364       # (2^31 - 1) / 10

        .text

# find_word: looks for a string, in either case, in a list of words.
#   Arguments: $a0 = string, $a1 = the words, in lower case with a space between.
#   Result:    $v0 = its place in the list, from 0, or -1.
find_word:
        li      $v0, 0
find_word_start:
        move    $t0, $a0                # $t0 = place in the string
find_word_compare:
        lbu     $t1, 0($t0)
        lbu     $t2, 0($a1)
        ble     $t2, ' ', find_word_end
        subu    $t3, $t1, 'A'
        bgeu    $t3, 26, find_word_lower
        ori     $t1, $t1, 0x20
find_word_lower:
        bne     $t1, $t2, find_word_skip
        addiu   $t0, $t0, 1
        addiu   $a1, $a1, 1
        j       find_word_compare
find_word_end:
        beqz    $t1, find_word_return
find_word_skip:
        lbu     $t2, 0($a1)
        addiu   $a1, $a1, 1
        bgt     $t2, ' ', find_word_skip
        addiu   $v0, $v0, 1
        bnez    $t2, find_word_start
        li      $v0, -1
find_word_return:
        jr      $ra

# parse_number: reads a string that is all digits.
#   Arguments: $a0 = string.
#   Result:    $v0 = the number, or -1 if it is none or is over 2^31 - 1.
parse_number:
        li      $v0, 0
        lbu     $t0, 0($a0)
parse_number_digit:
        subu    $t0, $t0, '0'
        bgeu    $t0, 10, parse_number_bad
        bgt     $v0, LARGEST_TENTH, parse_number_bad
        mul     $v0, $v0, 10
        addu    $v0, $v0, $t0
        bltz    $v0, parse_number_bad
        addiu   $a0, $a0, 1
        lbu     $t0, 0($a0)
        bnez    $t0, parse_number_digit
        jr      $ra
parse_number_bad:
        li      $v0, -1
        jr      $ra
