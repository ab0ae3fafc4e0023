# The kinds of target. Each takes every source in its folder, so adding a file needs no change to the build.

# damips_sources(VARIABLE FOLDER): its sources, but for those whose names say that they are for another system.
function(damips_sources variable folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(WIN32)
    list(FILTER sources EXCLUDE REGEX "_posix(_test)?\\.cpp$")
  else()
    list(FILTER sources EXCLUDE REGEX "_windows(_test)?\\.cpp$")
  endif()
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# damips_precompile(NAME LIBRARIES LIBRARY... [HEADERS HEADER...]): precompiles the common headers, and any others, for
# the targets that come later in this folder and below. It nearly halves a Clang build, but would hide a missing include.
macro(damips_precompile name)
  if(DAMIPS_PRECOMPILE)
    cmake_parse_arguments(precompile "" "" "LIBRARIES;HEADERS" ${ARGN})
    set(damips_precompiled damips_precompiled_${name})
    file(GENERATE OUTPUT precompiled.cpp CONTENT "")
    add_library(${damips_precompiled} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/precompiled.cpp)
    target_link_libraries(${damips_precompiled} PRIVATE ${precompile_LIBRARIES})
    target_precompile_headers(${damips_precompiled} PRIVATE <algorithm> <array> <chrono> <filesystem> <functional> <map>
                              <memory> <optional> <set> <span> <string> <unordered_map> <variant> <vector>
                              <fmt/format.h> ${precompile_HEADERS})
  endif()
endmacro()

# damips_configure(TARGET): the include root and warnings that all our code shares.
function(damips_configure target)
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
  damips_warnings(${target})
  if(damips_precompiled)
    target_precompile_headers(${target} REUSE_FROM ${damips_precompiled})
  endif()
endfunction()

function(damips_warnings target)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion)
  if(DAMIPS_WERROR)
    target_compile_options(${target} PRIVATE -Werror)
  endif()

  # A Windows program needs no DLL of the compiler's, has Linux's 8 MB of stack, and takes narrow text to be UTF-8.
  get_target_property(type ${target} TYPE)
  if(MINGW AND type STREQUAL "EXECUTABLE")
    target_sources(${target} PRIVATE ${PROJECT_SOURCE_DIR}/tools/cmake/windows/program.rc)
    target_link_options(${target} PRIVATE -static -Wl,--stack,8388608)
  endif()
endfunction()

# damips_library(NAME [DEPENDENCY...]): the static library damips_NAME.
function(damips_library name)
  damips_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
  add_library(damips_${name} STATIC ${sources})
  damips_configure(damips_${name})
  target_link_libraries(damips_${name} PUBLIC damips_fmt ${ARGN})
endfunction()

# damips_executable(NAME [DEPENDENCY...]): an installed program at the top of the build folder, which sees
# DAMIPS_VERSION. Loading a shared libstdc++ takes longer than running most guests, so it is linked in.
function(damips_executable name)
  damips_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
  add_executable(${name} ${sources})
  damips_configure(${name})
  target_link_libraries(${name} PRIVATE damips_fmt ${ARGN})
  target_compile_definitions(${name} PRIVATE DAMIPS_VERSION="${PROJECT_VERSION}")
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  install(TARGETS ${name})

  if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT DAMIPS_SANITIZE)
    include(CheckLinkerFlag)
    set(static_runtime -static-libstdc++ -static-libgcc -Wl,--as-needed -Wl,--gc-sections)
    check_linker_flag(CXX "${static_runtime}" DAMIPS_HAS_STATIC_RUNTIME)
    if(DAMIPS_HAS_STATIC_RUNTIME)
      target_link_options(${name} PRIVATE ${static_runtime})
    endif()
  endif()
endfunction()
