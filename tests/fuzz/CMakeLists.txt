set(fuzzed damips_submissions damips_dap damips_gdb damips_prompt damips_screen nlohmann_json::nlohmann_json)
damips_tests(fuzz ${fuzzed})
file(GLOB targets CONFIGURE_DEPENDS targets/*.cpp)
target_sources(fuzz_tests PRIVATE ${targets} ${PROJECT_SOURCE_DIR}/tests/emulator/machine/random_code.cpp)

if(DAMIPS_SANITIZE MATCHES "fuzzer")
  damips_sources(sources targets)
  list(FILTER sources EXCLUDE REGEX "_test\\.cpp$")
  add_executable(damips_fuzz ${sources} ${PROJECT_SOURCE_DIR}/tests/emulator/machine/random_code.cpp)
  damips_configure(damips_fuzz)
  target_link_libraries(damips_fuzz PRIVATE damips_support ${fuzzed})
  # Only the product's coverage should guide the search.
  target_compile_options(damips_fuzz PRIVATE -O1 -fno-sanitize=fuzzer-no-link)
  target_link_options(damips_fuzz PRIVATE -fsanitize=fuzzer)
  set_target_properties(damips_fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests
                                               DISABLE_PRECOMPILE_HEADERS ON)
endif()
