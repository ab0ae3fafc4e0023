damips_library(profile USES damips_checks)
