# The page's engine, engine.js and engine.wasm, from only the folders that it needs. Emscripten builds nothing else.

function(sources_in result)
  list(TRANSFORM ARGN REPLACE ".+" "${PROJECT_SOURCE_DIR}/\\0/*.cpp")
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

# Code that can catch an exception makes its calls through JavaScript, so the part that runs guests cannot.
sources_in(hot emulator/devices emulator/machine emulator/machine/calls tools/checks)
add_library(damips_web_hot OBJECT ${hot})
damips_configure(damips_web_hot)
target_link_libraries(damips_web_hot PUBLIC fmt::fmt)

sources_in(rest emulator/isa tools/assembler tools/debugger/engine tools/grader/assignment tools/grader/marking
           tools/grader/transcript tools/web/engine)
add_executable(damips_web ${rest} ${PROJECT_SOURCE_DIR}/tools/display/settings.cpp
               ${PROJECT_SOURCE_DIR}/tools/display/words.cpp)
damips_configure(damips_web)
target_compile_options(damips_web PRIVATE -Os -fexceptions)
# Most of each file's compiling time would go on the same headers, which ccache cannot keep precompiled.
target_precompile_headers(damips_web PRIVATE <algorithm> <functional> <map> <memory> <optional> <set> <span> <string>
                          <vector> <fmt/core.h>)
set_target_properties(damips_web PROPERTIES CXX_COMPILER_LAUNCHER "")
target_link_libraries(damips_web PRIVATE damips_web_hot damips_bundled dtl::dtl toml::toml)
set_target_properties(damips_web PROPERTIES OUTPUT_NAME engine RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_options(damips_web PRIVATE -fexceptions --bind --no-entry
                    -sMODULARIZE -sEXPORT_NAME=loadEngine -sENVIRONMENT=worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
                    -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sINITIAL_MEMORY=32MB -sTOTAL_STACK=8MB)
