damips_tests(layers)
