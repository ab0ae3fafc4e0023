# The engine is built apart, with Emscripten, and shares its folder with the page's tests.
if(CMAKE_BUILD_TYPE STREQUAL "Release" AND NOT CMAKE_CROSSCOMPILING)
  damips_script_tests(web_engine ${CMAKE_CURRENT_SOURCE_DIR}/run.sh)
  set_tests_properties(web_engine PROPERTIES LABELS "node;browser" RUN_SERIAL ON)
endif()
