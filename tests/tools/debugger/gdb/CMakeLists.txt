damips_tests(gdb damips damips_gdb)
