damips_tests(cli damips damips_cli)
