# Copies standard input to standard output, whatever its bytes.
        .data
block:  .space 4096
        .text
main:   li    $v0, 14
        li    $a0, 0
        la    $a1, block
        li    $a2, 4096
        syscall
        blez  $v0, done
        move  $a2, $v0
        li    $v0, 15
        li    $a0, 1
        syscall
        b     main
done:   li    $v0, 10
        syscall
