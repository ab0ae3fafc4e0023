damips_tests(spim damips)
