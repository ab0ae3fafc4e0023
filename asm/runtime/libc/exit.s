# Ending the program.
                .data
__stack_chk_guard:
                .word   0x5afe0a00              # Its first byte is zero, so that no string can copy it.

                .text
# Each `break` is explained by its label, at the line that called the library. A handler that goes on reaches `abort`.
__stack_chk_fail:
__stack_chk_fail_local:
                break   1
__chk_fail:
                break   1
__bad_free:
                break   1
__divide_by_zero:
                break   1

abort:
                li      $a0, 134                # What a shell shows after SIGABRT.
exit:
_exit:
_Exit:
                li      $v0, 17                 # exit2
                syscall
