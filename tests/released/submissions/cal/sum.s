# This one does not assemble. Author: the third student.
main:   addd    $t0, $t0, $t0
