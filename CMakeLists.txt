cmake_minimum_required(VERSION 3.22...3.31)
project(damips VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "A MIPS32 assembler, emulator, debugger and grader")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

option(DAMIPS_WERROR "Treat compiler warnings as errors" OFF)
set(DAMIPS_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")
set(DAMIPS_TESTS AUTO CACHE STRING "Build the tests: ON, OFF, or AUTO for when Catch2 is installed")

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()
if(DAMIPS_SANITIZE)
  add_compile_options(-fsanitize=${DAMIPS_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${DAMIPS_SANITIZE})
endif()

include(GNUInstallDirs)
include(tools/cmake/targets.cmake)
include(tools/cmake/dependencies.cmake)

add_subdirectory(asm)
file(GLOB components CONFIGURE_DEPENDS emulator/*/CMakeLists.txt tools/*/CMakeLists.txt)
foreach(component IN LISTS components)
  cmake_path(GET component PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()

if(PROJECT_IS_TOP_LEVEL AND DAMIPS_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
