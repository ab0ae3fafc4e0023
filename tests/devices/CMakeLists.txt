damips_tests(devices damips damips_display damips_assembler stb::stb)
