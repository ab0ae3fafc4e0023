damips_library(lsp USES damips_language PRIVATE damips_protocol)

# JSON is slow to optimise, and takes little of the time.
target_compile_options(damips_lsp PRIVATE -Os -ffunction-sections)
set_target_properties(damips_lsp PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
