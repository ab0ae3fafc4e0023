damips_tests(c_library damips)
