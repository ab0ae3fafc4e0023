damips_tests(debugger damips_debugger damips_assembler)
target_sources(debugger_tests PRIVATE ../machine/random_code.cpp)
