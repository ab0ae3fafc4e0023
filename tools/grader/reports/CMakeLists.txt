damips_library(reports USES damips_assignment damips_similarity PRIVATE minizip::minizip)
