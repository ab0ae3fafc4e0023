damips_executable(damips damips_cli)
