# Everything but main() is a library, so that tests can link it.
damips_library(cli damips_jit damips_display damips_profile damips_debugger damips_submissions damips_grader damips_assembler damips_machine damips_bundled)
target_link_libraries(damips_cli PRIVATE damips_dap damips_window CLI11::CLI11 ${CMAKE_DL_LIBS})
if(WIN32)
  target_link_libraries(damips_cli PRIVATE ws2_32)
endif()
set_source_files_properties(main/main.cpp PROPERTIES HEADER_FILE_ONLY ON)
set_source_files_properties(dispatch.cpp PROPERTIES COMPILE_DEFINITIONS DAMIPS_VERSION="${PROJECT_VERSION}")

# CLI11 is slow to optimise, and runs once.
set_source_files_properties(parse.cpp PROPERTIES COMPILE_OPTIONS "-Os;-ffunction-sections" SKIP_PRECOMPILE_HEADERS ON)

add_subdirectory(main)
