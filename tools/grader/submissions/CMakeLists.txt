find_package(Threads REQUIRED)
damips_library(submissions damips_grader)
target_link_libraries(damips_submissions PRIVATE minizip::minizip Threads::Threads)
