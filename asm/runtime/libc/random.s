# rand, which gives the numbers that glibc's does: each word of the sequence is the sum of those 3 and 31 before it.
RING = 124                                      # 31 words.
DISCARDED = 310

                .data
oldest:         .word   -1                      # An offset in the ring, or -1 before there is a seed.
ring:           .space  RING

                .text
rand:
random:
                li      $t5, 1
                lw      $t0, oldest
                bgez    $t0, step
                li      $a0, 1
                b       seed

srand:
srandom:
                li      $t5, 0
                bnez    $a0, seed
                li      $a0, 1

# Each word is 16807 times the last, modulo 2^31 - 1, by Schrage's method. The ring is turned so that word 3 is oldest.
seed:           li      $t0, 0
next_word:      sw      $a0, ring($t0)
                li      $t1, 127773
                div     $a0, $t1
                mfhi    $t2
                mflo    $t3
                li      $t1, 16807
                mul     $t2, $t2, $t1
                li      $t1, 2836
                mul     $t3, $t3, $t1
                subu    $a0, $t2, $t3
                bgez    $a0, in_range
                li      $t1, 0x7fffffff
                addu    $a0, $a0, $t1
in_range:       addiu   $t0, $t0, 4
                bne     $t0, RING, next_word
                li      $t0, 12
                addiu   $t5, $t5, DISCARDED

# Takes $t5 steps.
step:           addiu   $t1, $t0, -12
                bgez    $t1, add_words
                addiu   $t1, $t1, RING
add_words:      lw      $t1, ring($t1)
                lw      $v0, ring($t0)
                addu    $v0, $v0, $t1
                sw      $v0, ring($t0)
                addiu   $t0, $t0, 4
                xori    $t1, $t0, RING
                movz    $t0, $zero, $t1
                addiu   $t5, $t5, -1
                bnez    $t5, step
                sw      $t0, oldest
                srl     $v0, $v0, 1
                jr      $ra
