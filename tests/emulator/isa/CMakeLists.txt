damips_tests(isa damips_isa)
