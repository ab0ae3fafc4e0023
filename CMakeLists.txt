cmake_minimum_required(VERSION 3.22)
project(damips VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()
find_package(fmt REQUIRED)

# damips_library(NAME [DEPENDENCY...]): the static library damips_NAME, of every source in this folder.
function(damips_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_library(damips_${name} STATIC ${sources})
  target_include_directories(damips_${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(damips_${name} PUBLIC fmt::fmt ${ARGN})
  target_compile_options(damips_${name} PRIVATE -Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion)
endfunction()

file(GLOB components CONFIGURE_DEPENDS emulator/*/CMakeLists.txt tools/*/CMakeLists.txt)
foreach(component IN LISTS components)
  cmake_path(GET component PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
