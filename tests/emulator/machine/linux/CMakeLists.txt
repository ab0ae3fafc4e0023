damips_tests(linux damips)
