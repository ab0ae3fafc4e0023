damips_library(support)
# Only one file sees the checkout's location, so the others are shared between checkouts by ccache.
set_source_files_properties(locations.cpp PROPERTIES COMPILE_DEFINITIONS
  "DAMIPS_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";DAMIPS_PROGRAM=\"${PROJECT_BINARY_DIR}/damips${CMAKE_EXECUTABLE_SUFFIX}\"")
string(COMPARE NOTEQUAL "${DAMIPS_SANITIZE}" "" sanitized)
set_source_files_properties(sanitizers.cpp PROPERTIES COMPILE_DEFINITIONS DAMIPS_SANITIZED=${sanitized})

# damips_catch: Catch2 with its main(). Some packages of Catch2 2 hold only the header.
if(TARGET Catch2::Catch2WithMain)
  add_library(damips_catch INTERFACE)
  target_link_libraries(damips_catch INTERFACE Catch2::Catch2WithMain)
else()
  file(GENERATE OUTPUT catch_main.cpp CONTENT "#define CATCH_CONFIG_MAIN\n#include <catch2/catch.hpp>\n")
  add_library(damips_catch STATIC ${CMAKE_CURRENT_BINARY_DIR}/catch_main.cpp)
  target_link_libraries(damips_catch PUBLIC Catch2::Catch2)
endif()
