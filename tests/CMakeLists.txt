# Each folder here that holds .cpp files becomes the Catch2 executable FOLDER_tests. It links the component of the same
# name, unless the folder has a CMakeLists.txt that calls damips_tests with other dependencies.

if(DAMIPS_TESTS STREQUAL "AUTO")
  find_package(Catch2 CONFIG QUIET)
  if(NOT Catch2_FOUND)
    message(STATUS "Catch2 is not installed, so the tests are left out; -DDAMIPS_TESTS=ON fetches it")
    return()
  endif()
endif()
damips_package(Catch2 catchorg/Catch2 v3.8.1)

# Tests spend their time in the libraries, so optimising the tests themselves would only slow the build.
add_compile_options(-O0)
unset(damips_precompiled) # A precompiled header serves only the options that it was made with.
add_subdirectory(support)
damips_precompile(test_headers LIBRARIES damips_fmt damips_catch HEADERS support/catch.hpp)

# damips_tests(NAME [DEPENDENCY...]): NAME_tests, of every source in tests/NAME. A dependency that is a program, such
# as damips for run_damips(), is built first instead of being linked.
function(damips_tests name)
  damips_sources(sources ${PROJECT_SOURCE_DIR}/tests/${name})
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
  set_tests_properties(${name} PROPERTIES TIMEOUT 900)
endfunction()

file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*.cpp */CMakeLists.txt)
list(TRANSFORM files REPLACE "/.*" "" OUTPUT_VARIABLE folders)
list(REMOVE_DUPLICATES folders)
list(REMOVE_ITEM folders support)
foreach(folder IN LISTS folders)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt)
    add_subdirectory(${folder})
  elseif(TARGET damips_${folder})
    damips_tests(${folder} damips_${folder})
  elseif(folder STREQUAL "cli")
    damips_tests(cli damips)
  else()
    damips_tests(${folder})
  endif()
endforeach()
