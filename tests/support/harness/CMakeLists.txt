damips_tests(harness)
