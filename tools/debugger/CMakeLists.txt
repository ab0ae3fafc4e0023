damips_library(debugger damips_checks damips_assembler)

# The adapter is a target of its own, so that the engine needs no JSON.
file(GLOB adapter_sources dap/*.cpp)
set_source_files_properties(${adapter_sources} PROPERTIES HEADER_FILE_ONLY ON)
add_subdirectory(dap)
