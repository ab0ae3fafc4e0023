# The page does not depend on this build, so an instrumented or a cross build has nothing to add to its tests.
if(CMAKE_BUILD_TYPE STREQUAL "Release" AND NOT CMAKE_CROSSCOMPILING)
  damips_script_tests(web ${CMAKE_CURRENT_SOURCE_DIR}/run.sh ${CMAKE_CURRENT_BINARY_DIR}/out $<TARGET_FILE:damips>)
  add_dependencies(web_tests damips)
  set_tests_properties(web PROPERTIES LABELS "node;browser" RUN_SERIAL ON)
endif()
