damips_tests(jit damips_jit damips_assembler)
target_sources(jit_tests PRIVATE ../machine/random_code.cpp)
