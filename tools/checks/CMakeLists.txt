damips_library(checks damips_machine)
