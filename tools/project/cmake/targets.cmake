# The kinds of target. Each takes every source in its folder, so adding a file needs no change to the build.

# damips_sources(VARIABLE [SUBFOLDER...]): the sources in this folder and in the named ones, but for those whose names
# say that they are for another system.
function(damips_sources variable)
  list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp ${patterns})
  if(WIN32)
    list(FILTER sources EXCLUDE REGEX "_posix(_test)?\\.cpp$")
  else()
    list(FILTER sources EXCLUDE REGEX "_windows(_test)?\\.cpp$")
  endif()
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# In the page, code that can catch an exception makes its calls through JavaScript, so a library that RUNS_GUESTS is
# built without these options.
if(EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL)
  set(damips_page_options -Oz -flto -fexceptions)
  set(DAMIPS_PRECOMPILE ON)
endif()

# damips_precompile(NAME LIBRARIES LIBRARY... [HEADERS HEADER...]): precompiles the common headers, and any others, for
# the targets that come later in this folder and below. It nearly halves a Clang build, but would hide a missing include.
macro(damips_precompile name)
  if(DAMIPS_PRECOMPILE)
    cmake_parse_arguments(precompile "" "" "LIBRARIES;HEADERS" ${ARGN})
    set(damips_precompiled damips_precompiled_${name})
    file(GENERATE OUTPUT precompiled.cpp CONTENT "")
    add_library(${damips_precompiled} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/precompiled.cpp)
    target_link_libraries(${damips_precompiled} PRIVATE ${precompile_LIBRARIES})
    target_compile_options(${damips_precompiled} PUBLIC ${damips_page_options})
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
    target_compile_options(${target} PRIVATE ${damips_page_options})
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
    target_sources(${target} PRIVATE ${PROJECT_SOURCE_DIR}/tools/project/cmake/windows/program.rc)
    target_link_options(${target} PRIVATE -static -Wl,--stack,8388608)
  endif()
endfunction()

# damips_library(NAME [RUNS_GUESTS] [FOLDERS SUBFOLDER...] [USES TARGET...] [PRIVATE TARGET...]): the static library
# damips_NAME, of this folder's sources. FOLDERS are parts of it that cannot stand alone.
function(damips_library name)
  cmake_parse_arguments(library RUNS_GUESTS "" "FOLDERS;USES;PRIVATE" ${ARGN})
  damips_sources(sources ${library_FOLDERS})
  add_library(damips_${name} STATIC ${sources})
  if(EMSCRIPTEN AND library_RUNS_GUESTS)
    unset(damips_precompiled) # It was made with the page's usual options.
  endif()
  damips_configure(damips_${name})
  target_link_libraries(damips_${name} PUBLIC damips_fmt ${library_USES} PRIVATE ${library_PRIVATE})
endfunction()

# damips_page_module(NAME [DEPENDENCY...]): NAME.js and NAME.wasm, which a worker of the page loads.
function(damips_page_module name)
  damips_sources(sources)
  add_executable(damips_web_${name} ${sources})
  damips_configure(damips_web_${name})
  target_link_libraries(damips_web_${name} PRIVATE ${ARGN})
  set_target_properties(damips_web_${name} PROPERTIES OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_link_options(damips_web_${name} PRIVATE ${damips_page_options} --bind --no-entry
                      -sMODULARIZE -sEXPORT_NAME=loadEngine -sENVIRONMENT=worker -sDYNAMIC_EXECUTION=0
                      -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sINITIAL_MEMORY=32MB -sTOTAL_STACK=8MB)
endfunction()

# damips_executable(NAME [DEPENDENCY...]): an installed program at the top of the build folder, which sees
# DAMIPS_VERSION. Loading a shared libstdc++ takes longer than running most guests, so it is linked in. The program
# has a fixed address, since relocating its tables of instructions and handlers is a tenth of a tiny run.
function(damips_executable name)
  damips_sources(sources)
  add_executable(${name} ${sources})
  damips_configure(${name})
  target_link_libraries(${name} PRIVATE damips_fmt ${ARGN})
  target_compile_definitions(${name} PRIVATE DAMIPS_VERSION="${PROJECT_VERSION}")
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  install(TARGETS ${name})

  if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT DAMIPS_SANITIZE)
    include(CheckLinkerFlag)
    set(static_runtime -static-libstdc++ -static-libgcc -no-pie -Wl,--as-needed -Wl,--gc-sections)
    check_linker_flag(CXX "${static_runtime}" DAMIPS_HAS_STATIC_RUNTIME)
    if(DAMIPS_HAS_STATIC_RUNTIME)
      target_link_options(${name} PRIVATE ${static_runtime})
    endif()
  endif()
endfunction()
