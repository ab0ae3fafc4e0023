damips_tests(screen damips damips_screen stb::stb)
