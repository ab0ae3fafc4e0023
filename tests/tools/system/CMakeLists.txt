damips_tests(system damips_system)
