damips_tests(gdb damips damips_debugger damips_assembler)
