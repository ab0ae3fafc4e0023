damips_tests(dama_assignment damips damips_marking)
target_sources(dama_assignment_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests/games/dama/rules.cpp)
