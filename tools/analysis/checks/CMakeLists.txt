damips_library(checks RUNS_GUESTS USES damips_analysis)
