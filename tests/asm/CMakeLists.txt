damips_tests(bundled damips_bundled)
