damips_tests(programs damips)
