# spim: recursion with no base case
main:   addiu $sp, $sp, -8
        sw    $ra, 0($sp)
        jal   main
