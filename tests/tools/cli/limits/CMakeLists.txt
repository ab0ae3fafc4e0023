# These tests need a POSIX shell, for its caps and signals.
if(NOT WIN32)
  damips_tests(limits damips damips_cli)
endif()
