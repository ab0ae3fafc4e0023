# Should read a number and print twice that. It has a mistake.
main:   li      $v0, 5          # Read a number into $v0.
        syscall
        li      $a0, $v0
        add     $a0, $a0, $a0
        li      $v0, 1          # Print the number in $a0.
        syscall
        li      $v0, 10
        syscall
