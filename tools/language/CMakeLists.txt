damips_library(language USES damips_launch)
