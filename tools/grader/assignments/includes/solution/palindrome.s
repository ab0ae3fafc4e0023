# is_palindrome(text): 1 if it reads the same backwards, or else 0.
        .include "length.s"
        .text
is_palindrome:
        addiu   $sp, $sp, -8
        sw      $ra, 0($sp)
        sw      $a0, 4($sp)
        jal     length
        lw      $a0, 4($sp)
        lw      $ra, 0($sp)
        addiu   $sp, $sp, 8
        addu    $a1, $a0, $v0           # Just past the last byte
        li      $v0, 1
palindrome_next:
        addiu   $a1, $a1, -1
        bgeu    $a0, $a1, palindrome_done
        lbu     $t0, 0($a0)
        lbu     $t1, 0($a1)
        addiu   $a0, $a0, 1
        beq     $t0, $t1, palindrome_next
        li      $v0, 0
palindrome_done:
        jr      $ra
