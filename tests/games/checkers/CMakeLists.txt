damips_tests(checkers damips damips_launch)
