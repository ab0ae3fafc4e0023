# Floating point: read a temperature in Fahrenheit, and print it in Celsius.
#
# Coprocessor 1 has its own registers, $f0 to $f31, and its own instructions. Those that end in .s work on floats;
# those that end in .d work on doubles, each of which fills an even register and the next.

        .data
prompt:         .asciiz "Degrees Fahrenheit:\n"
unit:           .asciiz " Celsius\n"
warning:        .asciiz "That is below freezing.\n"
freezing:       .float  32.0
five:           .float  5.0

        .text
        .globl  main
main:   la      $a0, prompt
        li      $v0, 4                  # print_string
        syscall
        li      $v0, 6                  # read_float leaves its result in $f0.
        syscall

        l.s     $f4, freezing           # A constant can come from memory,
        l.s     $f6, five
        li      $t0, 9                  # or from an integer:
        mtc1    $t0, $f8                # copy its bits across,
        cvt.s.w $f8, $f8                # then convert them to a float.

        sub.s   $f12, $f0, $f4          # C = (F - 32) * 5 / 9
        mul.s   $f12, $f12, $f6
        div.s   $f12, $f12, $f8
        li      $v0, 2                  # print_float takes $f12.
        syscall
        la      $a0, unit
        li      $v0, 4
        syscall

        c.lt.s  $f0, $f4                # A comparison sets a flag,
        bc1f    done                    # and this branches if the flag is false.
        la      $a0, warning
        li      $v0, 4
        syscall

done:   li      $v0, 10                 # exit
        syscall
