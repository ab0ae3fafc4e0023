# Third-party libraries: the system's copy where there is one, otherwise the release that downloads.cmake pins.

include(${CMAKE_CURRENT_LIST_DIR}/downloads.cmake)

# damips_package(NAME): a library with a CMake package, which defines its own targets.
# A macro, so that the package's variables reach the caller.
macro(damips_package name)
  find_package(${name} CONFIG QUIET)
  if(NOT ${name}_FOUND)
    damips_fetch(${name} ${name})
  endif()
endmacro()

# damips_headers(TARGET HEADER FOLDER): a library of which we use only the headers.
# FOLDER is its include root within the repository.
function(damips_headers target header folder)
  string(REGEX REPLACE "::.*" "" name ${target})
  if(EMSCRIPTEN)
    damips_borrow_headers(${name}_INCLUDE_DIR ${header} ${name})
  else()
    find_path(${name}_INCLUDE_DIR ${header} PATH_SUFFIXES ${name})
  endif()
  if(NOT ${name}_INCLUDE_DIR)
    damips_fetch(${name} damips_${name} SOURCE_SUBDIR do-not-build) # A parent may fetch NAME itself.
    FetchContent_GetProperties(damips_${name} SOURCE_DIR source)
    set(${name}_INCLUDE_DIR ${source}/${folder})
  endif()
  add_library(${target} INTERFACE IMPORTED GLOBAL)
  target_include_directories(${target} INTERFACE ${${name}_INCLUDE_DIR})
endfunction()

# Emscripten must not see the system's C library, so it gets a link to the one folder that holds HEADER.
# A header that is included with no folder is looked for in the folder NAME.
function(damips_borrow_headers result header name)
  cmake_path(GET header PARENT_PATH folder)
  set(root ${PROJECT_BINARY_DIR}/include)
  if(NOT folder)
    set(folder ${name})
    set(header ${name}/${header})
    string(APPEND root /${name})
  endif()
  find_path(system_root ${header} PATHS /usr/local/include /usr/include /opt/homebrew/include
            NO_CMAKE_FIND_ROOT_PATH NO_CACHE)
  if(system_root)
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include)
    file(CREATE_LINK ${system_root}/${folder} ${PROJECT_BINARY_DIR}/include/${folder} SYMBOLIC)
    set(${result} ${root} PARENT_SCOPE)
  endif()
endfunction()

# Systems ship fmt as a shared library, which would slow every start, so damips_fmt is made from its headers:
# compiled once for version 9, with which that is tested, and header-only for any other.
# A parent project's fmt is used if it has one by now; otherwise the name fmt::fmt is left free for it.
if(TARGET fmt::fmt AND NOT PROJECT_IS_TOP_LEVEL)
  add_library(damips_fmt INTERFACE)
  target_link_libraries(damips_fmt INTERFACE fmt::fmt)
else()
  damips_headers(fmt::headers fmt/format.h include)
  get_target_property(fmt_headers fmt::headers INTERFACE_INCLUDE_DIRECTORIES)
  file(STRINGS ${fmt_headers}/fmt/core.h fmt_is_9 REGEX "^#define FMT_VERSION 9[0-9][0-9][0-9][0-9]$")
  if(fmt_is_9)
    add_library(damips_fmt STATIC ${CMAKE_CURRENT_LIST_DIR}/fmt.cpp)
  else()
    add_library(damips_fmt INTERFACE)
    # From 12.2 on, core.h has fmt::format only when asked. On fmt 9 it is much quicker to compile than format.h.
    target_compile_definitions(damips_fmt INTERFACE FMT_HEADER_ONLY FMT_DEPRECATED_HEAVY_CORE)
  endif()
  set_property(TARGET damips_fmt PROPERTY LINK_LIBRARIES fmt::headers)
  target_link_libraries(damips_fmt INTERFACE fmt::headers)
endif()

# The library, which is all that another project builds, needs none of the rest.
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

add_library(fmt::fmt ALIAS damips_fmt)
damips_headers(dtl::dtl dtl/dtl.hpp .)
damips_headers(toml::toml toml++/toml.h include)
damips_headers(stb::stb stb_image_write.h .)
include(${CMAKE_CURRENT_LIST_DIR}/minizip.cmake)
if(EMSCRIPTEN)
  damips_headers(nlohmann_json::nlohmann_json nlohmann/json.hpp include)
else()
  damips_package(CLI11)
  damips_package(nlohmann_json)
endif()
