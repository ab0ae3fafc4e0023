damips_library(protocol USES nlohmann_json::nlohmann_json)

# JSON is slow to optimise, and takes little of the time.
target_compile_options(damips_protocol PRIVATE -Os -ffunction-sections)
set_target_properties(damips_protocol PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
