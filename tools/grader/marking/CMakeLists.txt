damips_library(marking USES damips_assignment)
