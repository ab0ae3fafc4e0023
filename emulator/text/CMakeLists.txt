damips_library(text)
