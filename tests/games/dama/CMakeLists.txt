damips_tests(dama damips damips_marking)
