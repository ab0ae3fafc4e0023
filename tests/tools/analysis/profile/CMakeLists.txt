damips_tests(profile damips)
