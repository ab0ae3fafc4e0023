damips_tests(debugger damips_debugger damips_profile)
target_sources(debugger_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests/emulator/machine/random_code.cpp)
