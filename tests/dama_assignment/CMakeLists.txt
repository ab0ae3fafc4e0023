damips_tests(dama_assignment damips damips_grader)
target_sources(dama_assignment_tests PRIVATE ../dama/rules.cpp)
