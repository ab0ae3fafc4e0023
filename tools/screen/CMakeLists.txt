damips_library(screen USES damips_launch PRIVATE stb::stb)
