damips_library(timing USES damips_analysis)
