# The engine is built apart, with Emscripten, and shares its folder with the page's tests.
if(CMAKE_BUILD_TYPE STREQUAL "Release" AND NOT CMAKE_CROSSCOMPILING)
  add_test(NAME web_engine COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run.sh)
  set_tests_properties(web_engine PROPERTIES TIMEOUT 1800 SKIP_RETURN_CODE 77 RUN_SERIAL ON)
endif()
