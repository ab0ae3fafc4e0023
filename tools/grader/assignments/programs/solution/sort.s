# Copies in.txt, of up to 1,000 bytes, to out.txt with its bytes in order, by insertion.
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

        move    $t2, $t0
next:   bgeu    $t2, $t1, write
        lbu     $t3, 0($t2)             # The byte to insert
        move    $t4, $t2
shift:  beq     $t4, $t0, place
        lbu     $t5, -1($t4)
        ble     $t5, $t3, place
        sb      $t5, 0($t4)
        addiu   $t4, $t4, -1
        j       shift
place:  sb      $t3, 0($t4)
        addiu   $t2, $t2, 1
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
