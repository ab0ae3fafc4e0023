damips_library(submissions USES damips_marking damips_reports damips_system
               PRIVATE minizip::minizip nlohmann_json::nlohmann_json)
if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  target_link_libraries(damips_submissions PRIVATE Threads::Threads)
endif()
