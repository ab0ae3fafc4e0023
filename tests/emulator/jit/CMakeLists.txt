damips_tests(jit damips_jit damips_assembler)
target_sources(jit_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests/emulator/machine/random_code.cpp)
