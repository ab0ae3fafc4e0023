damips_tests(library damips_library)
