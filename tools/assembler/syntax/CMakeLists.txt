damips_library(syntax USES damips_isa)
