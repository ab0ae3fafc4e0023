# The page's engine, engine.js and engine.wasm.
damips_sources(sources)
add_executable(damips_web ${sources})
damips_configure(damips_web)
target_link_libraries(damips_web PRIVATE damips_debugger damips_language damips_marking)
set_target_properties(damips_web PROPERTIES OUTPUT_NAME engine RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_options(damips_web PRIVATE -Oz -flto -fexceptions --bind --no-entry
                    -sMODULARIZE -sEXPORT_NAME=loadEngine -sENVIRONMENT=worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
                    -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sINITIAL_MEMORY=32MB -sTOTAL_STACK=8MB)
