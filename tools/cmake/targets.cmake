# The kinds of target. Each takes every source in its folder, so adding a file needs no change to the build.

# damips_configure(TARGET): the include root and warnings that all our code shares.
function(damips_configure target)
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion)
  if(DAMIPS_WERROR)
    target_compile_options(${target} PRIVATE -Werror)
  endif()
endfunction()

# damips_library(NAME [DEPENDENCY...]): the static library damips_NAME.
function(damips_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_library(damips_${name} STATIC ${sources})
  damips_configure(damips_${name})
  target_link_libraries(damips_${name} PUBLIC fmt::fmt ${ARGN})
endfunction()

# damips_executable(NAME [DEPENDENCY...]): an installed program at the top of the build folder, which sees
# DAMIPS_VERSION. Loading a shared libstdc++ takes longer than running most guests, so it is linked in.
function(damips_executable name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name} ${sources})
  damips_configure(${name})
  target_link_libraries(${name} PRIVATE fmt::fmt ${ARGN})
  target_compile_definitions(${name} PRIVATE DAMIPS_VERSION="${PROJECT_VERSION}")
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  install(TARGETS ${name})

  if(MINGW)
    target_link_options(${name} PRIVATE -static)
  elseif(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT DAMIPS_SANITIZE)
    include(CheckLinkerFlag)
    set(static_runtime -static-libstdc++ -static-libgcc -Wl,--as-needed -Wl,--gc-sections)
    check_linker_flag(CXX "${static_runtime}" DAMIPS_HAS_STATIC_RUNTIME)
    if(DAMIPS_HAS_STATIC_RUNTIME)
      target_link_options(${name} PRIVATE ${static_runtime})
    endif()
  endif()
endfunction()
