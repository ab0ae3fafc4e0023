damips_library(isa)
