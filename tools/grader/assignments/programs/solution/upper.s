# Copies in.txt, of up to 1,000 bytes, to out.txt in capitals.
        .data
input:  .asciiz "in.txt"
output: .asciiz "out.txt"
buffer: .space  1000
        .text
main:   la      $a0, input
        li      $a1, 0
        li      $v0, 13                 # Open, to read
        syscall
        move    $a0, $v0
        la      $a1, buffer
        li      $a2, 1000
        li      $v0, 14                 # Read
        syscall
        move    $s0, $v0                # The number of bytes
        la      $t0, buffer
        addu    $t1, $t0, $s0           # Just past the last one

next:   bgeu    $t0, $t1, write
        lbu     $t2, 0($t0)
        addiu   $t0, $t0, 1
        blt     $t2, 'a', next
        bgt     $t2, 'z', next
        addiu   $t2, $t2, -32
        sb      $t2, -1($t0)
        j       next

write:  la      $a0, output
        li      $a1, 1
        li      $v0, 13                 # Open, to write
        syscall
        move    $a0, $v0
        la      $a1, buffer
        move    $a2, $s0
        li      $v0, 15                 # Write
        syscall
        li      $v0, 16                 # Close
        syscall
        li      $v0, 10
        syscall
