damips_tests(window damips damips_window)
