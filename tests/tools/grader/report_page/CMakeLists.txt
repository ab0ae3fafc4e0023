# An instrumented or a cross build writes the same pages.
if(CMAKE_BUILD_TYPE STREQUAL "Release" AND NOT CMAKE_CROSSCOMPILING)
  damips_script_tests(report_page ${CMAKE_CURRENT_SOURCE_DIR}/run.sh $<TARGET_FILE:damips> ${CMAKE_CURRENT_BINARY_DIR}/out)
  add_dependencies(report_page_tests damips)
  set_tests_properties(report_page PROPERTIES LABELS "node;browser" RUN_SERIAL ON)
endif()
