damips_tests(peers damips damips_assembler)
