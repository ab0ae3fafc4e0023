cmake_minimum_required(VERSION 3.22...3.31)
project(damips VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "A MIPS32 assembler, emulator, debugger and grader")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

option(DAMIPS_WERROR "Treat compiler warnings as errors" OFF)
option(DAMIPS_JIT "Build the translator, on x86-64" ${PROJECT_IS_TOP_LEVEL})
option(DAMIPS_PRECOMPILE "Precompile the libraries' headers, with Clang" OFF)
set(DAMIPS_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")
set(DAMIPS_TESTS AUTO CACHE STRING "Build the tests: ON, OFF, or AUTO for when Catch2 is installed")

# Inside another project, that project's settings stand.
if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
  set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
  include(GNUInstallDirs)
  find_program(CCACHE ccache)
  if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
  endif()
elseif(BUILD_SHARED_LIBS)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()
if(DAMIPS_SANITIZE)
  add_compile_options(-fsanitize=${DAMIPS_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${DAMIPS_SANITIZE})
endif()

include(tools/project/cmake/targets.cmake)
include(tools/project/cmake/dependencies.cmake)
damips_precompile(headers LIBRARIES damips_fmt)

function(add_folders)
  foreach(folder IN LISTS ARGN)
    add_subdirectory(${folder})
  endforeach()
endfunction()

# From the bottom layer up. These do no I/O, and are all that the library needs.
add_folders(asm emulator/text emulator/isa emulator/machine emulator/jit tools/assembler/syntax tools/assembler
            tools/images tools/analysis tools/analysis/checks tools/analysis/timing tools/launch)
if(NOT PROJECT_IS_TOP_LEVEL)
  add_folders(tools/library)
  return()
endif()

add_folders(tools/language tools/debugger/engine tools/screen tools/system tools/grader/transcript
            tools/grader/assignment tools/grader/marking tools/grader/similarity tools/grader/reports
            tools/grader/submissions)
if(EMSCRIPTEN)
  add_folders(tools/web/engine tools/web/engine/main tools/web/grader)
  return()
endif()

add_folders(tools/system/full_screen tools/protocol tools/language/lsp tools/analysis/profile
            tools/debugger/prompt tools/debugger/gdb tools/debugger/dap tools/screen/window
            tools/library tools/cli tools/cli/main tools/project/packages)

if(DAMIPS_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
