damips_library(dap USES damips_debugger PRIVATE damips_prompt damips_protocol damips_screen nlohmann_json::nlohmann_json)

# JSON is slow to optimise, and takes little of the time.
target_compile_options(damips_dap PRIVATE -Os -ffunction-sections)
set_target_properties(damips_dap PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
