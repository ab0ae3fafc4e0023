damips_tests(mars damips)
