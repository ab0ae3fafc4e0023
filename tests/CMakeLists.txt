# Each folder below with a CMakeLists.txt is a suite, which is one CTest test.

if(DAMIPS_TESTS STREQUAL "AUTO")
  find_package(Catch2 CONFIG QUIET)
  if(NOT Catch2_FOUND)
    message(STATUS "Catch2 is not installed, so the tests are left out; -DDAMIPS_TESTS=ON fetches it")
    return()
  endif()
endif()
damips_package(Catch2)

# Tests spend their time in the libraries, so optimising the tests themselves would only slow the build.
add_compile_options(-O0)
unset(damips_precompiled) # A precompiled header serves only the options that it was made with.
add_subdirectory(support)
damips_precompile(test_headers LIBRARIES damips_fmt damips_catch HEADERS support/catch.hpp)

# damips_tests(NAME [DEPENDENCY...]): NAME_tests, of every source in this folder. A dependency that is a program, such
# as damips for run_damips(), is built first instead of being linked.
function(damips_tests name)
  damips_sources(sources)
  add_executable(${name}_tests ${sources})
  damips_configure(${name}_tests)
  set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  target_link_libraries(${name}_tests PRIVATE damips_support damips_catch)
  foreach(dependency IN LISTS ARGN)
    get_target_property(type ${dependency} TYPE)
    if(type STREQUAL "EXECUTABLE")
      add_dependencies(${name}_tests ${dependency})
    else()
      target_link_libraries(${name}_tests PRIVATE ${dependency})
    endif()
  endforeach()
  add_test(NAME ${name} COMMAND ${name}_tests)
  # Catch2 2 cannot skip. A suite is skipped when it has called report_skip() and Catch2's last words show no failure.
  set_tests_properties(${name} PROPERTIES TIMEOUT 900 SKIP_REGULAR_EXPRESSION
                       "SKIPPED: .*\n(All tests passed [(][^\n]*|assertions: - none -)\n*$")
endfunction()

# damips_script_tests(NAME COMMAND...): a suite that needs Node.js, which plain `tools/dev test` leaves out. Its command
# exits with 77 to skip. Like every suite it has a target NAME_tests, for what must be built first.
function(damips_script_tests name)
  add_custom_target(${name}_tests)
  add_test(NAME ${name} COMMAND ${ARGN})
  set_tests_properties(${name} PROPERTIES TIMEOUT 1800 SKIP_RETURN_CODE 77 LABELS node)
endfunction()

# damips_skipped_tests(NAME REASON): stands for a suite that cannot be built here.
function(damips_skipped_tests name reason)
  add_custom_target(${name}_tests)
  add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -E echo "SKIPPED: ${reason}")
  set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION SKIPPED)
endfunction()

file(GLOB_RECURSE suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
list(TRANSFORM suites REPLACE "/?CMakeLists.txt$" "")
list(REMOVE_ITEM suites "" support tools/project/packages/consumer) # The last is a project of its own.
add_folders(${suites})
