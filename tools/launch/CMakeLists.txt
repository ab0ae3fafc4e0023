damips_library(launch USES damips_images damips_checks damips_jit)
