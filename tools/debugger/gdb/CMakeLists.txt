damips_library(gdb USES damips_debugger)
