damips_tests(images damips_assembler)
