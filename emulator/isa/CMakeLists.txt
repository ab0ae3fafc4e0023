damips_library(isa USES damips_text)
