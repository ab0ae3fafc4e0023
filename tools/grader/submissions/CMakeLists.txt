find_package(Threads REQUIRED)
damips_library(submissions USES damips_marking damips_reports damips_system PRIVATE minizip::minizip Threads::Threads)
