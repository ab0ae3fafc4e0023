damips_tests(checks damips damips_checks damips_assembler)
target_sources(checks_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests/emulator/machine/random_code.cpp)
