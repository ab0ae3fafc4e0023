damips_library(transcript USES damips_launch PRIVATE dtl::dtl)
