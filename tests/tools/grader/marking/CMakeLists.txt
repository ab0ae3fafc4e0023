damips_tests(marking damips_marking)
