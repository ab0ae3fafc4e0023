damips_library(debugger USES damips_launch)
