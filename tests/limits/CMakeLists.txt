# These tests need a POSIX shell, for its caps and signals.
if(NOT WIN32)
  damips_tests(limits damips damips_cli)
  string(COMPARE NOTEQUAL "${DAMIPS_SANITIZE}" "" sanitized)
  target_compile_definitions(limits_tests PRIVATE DAMIPS_SANITIZED=${sanitized})
endif()
