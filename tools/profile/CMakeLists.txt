damips_library(profile damips_checks)
