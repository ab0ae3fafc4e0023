damips_tests(marking damips_grader)
