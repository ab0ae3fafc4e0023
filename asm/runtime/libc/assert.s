# What `assert` calls when its condition is false: __assert_fail(condition, file, line, function).
                .data
message:        .asciiz "%s:%u: %s: Assertion `%s' failed.\n"

                .text
__assert_fail:
                addiu   $sp, $sp, -32
                sw      $fp, 24($sp)
                sw      $ra, 28($sp)
                addiu   $fp, $sp, 24
                sw      $a3, 16($sp)
                sw      $a0, 20($sp)
                move    $a3, $a2
                move    $a2, $a1
                la      $a1, message
                la      $a0, __stderr
                jal     fprintf
                j       abort
