damips_library(prompt USES damips_debugger)
