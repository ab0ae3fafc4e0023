damips_library(analysis RUNS_GUESTS USES damips_machine)
