damips_tests(race damips damips_grader damips_assembler damips_jit)
