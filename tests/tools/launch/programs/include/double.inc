        .text
double: addu    $v0, $a0, $a0
        jr      $ra
