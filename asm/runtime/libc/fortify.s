# What _FORTIFY_SOURCE calls in place of a function when the compiler knows the size of the destination.
                .text
# (destination, source, count, the destination's size)
__memcpy_chk:
                bltu    $a3, $a2, __chk_fail
                j       memcpy
__memmove_chk:
                bltu    $a3, $a2, __chk_fail
                j       memmove
__memset_chk:
                bltu    $a3, $a2, __chk_fail
                j       memset
__strncpy_chk:
                bltu    $a3, $a2, __chk_fail
                j       strncpy

# (destination, source, the destination's size)
__strcpy_chk:
                la      $t9, strcpy
                b       whole_source
__stpcpy_chk:
                la      $t9, stpcpy
whole_source:   move    $a3, $a2
                li      $a2, -1
                b       check_source
__strcat_chk:
                move    $a3, $a2
                li      $a2, -1
__strncat_chk:
                la      $t9, strncat
                move    $t0, $a0
skip_present:   lbu     $t1, 0($t0)
                beqz    $t1, check_source
                beqz    $a3, __chk_fail
                addiu   $t0, $t0, 1
                addiu   $a3, $a3, -1
                b       skip_present

# Goes on to $t9 if $a3 bytes hold at most $a2 characters of the source, and a zero.
check_source:   li      $t0, 0
next_character: beq     $t0, $a3, __chk_fail
                beq     $t0, $a2, fits
                addu    $t1, $a1, $t0
                lbu     $t1, 0($t1)
                addiu   $t0, $t0, 1
                bnez    $t1, next_character
fits:           jr      $t9

# (buffer, its size, the size that was given, stream)
__fgets_chk:
                bltu    $a1, $a2, __chk_fail
                move    $a1, $a2
                move    $a2, $a3
                j       fgets
