# Everything but main() is a library, so that tests can link it.
damips_library(cli FOLDERS commands debugging files grading mars options running spim testing
               USES damips_gdb damips_profile damips_prompt damips_screen damips_submissions
               PRIVATE damips_dap damips_full_screen damips_lsp damips_window CLI11::CLI11 nlohmann_json::nlohmann_json)
set_source_files_properties(dispatch.cpp PROPERTIES COMPILE_DEFINITIONS DAMIPS_VERSION="${PROJECT_VERSION}")

# CLI11 is slow to optimise, and runs once.
set_source_files_properties(options/parse.cpp PROPERTIES COMPILE_OPTIONS "-Os;-ffunction-sections"
                                                         SKIP_PRECOMPILE_HEADERS ON)
