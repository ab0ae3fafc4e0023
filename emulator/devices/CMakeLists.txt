damips_library(devices damips_isa)
