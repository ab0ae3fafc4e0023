# frames.inc: stack frames. Arguments go in $a0-$a3 and results in $v0-$v1, and
# a function keeps $s0-$s7 for its caller.

# enter opens a frame that keeps $ra and $s0-$s7, and leave closes it and returns.
        .macro  enter
        addiu   $sp, $sp, -56
        sw      $ra, 52($sp)
        sw      $s7, 44($sp)
        sw      $s6, 40($sp)
        sw      $s5, 36($sp)
        sw      $s4, 32($sp)
        sw      $s3, 28($sp)
        sw      $s2, 24($sp)
        sw      $s1, 20($sp)
        sw      $s0, 16($sp)
        .end_macro

        .macro  leave
        lw      $s0, 16($sp)
        lw      $s1, 20($sp)
        lw      $s2, 24($sp)
        lw      $s3, 28($sp)
        lw      $s4, 32($sp)
        lw      $s5, 36($sp)
        lw      $s6, 40($sp)
        lw      $s7, 44($sp)
        lw      $ra, 52($sp)
        addiu   $sp, $sp, 56
        jr      $ra
        .end_macro
