# The tests of the real window look at an X server, so they need its client library.
find_package(Threads REQUIRED)
find_package(X11 QUIET)
if(X11_FOUND AND DAMIPS_WINDOW AND SDL2_HEADERS AND NOT APPLE)
  damips_tests(desktop damips damips_window X11::X11 Threads::Threads)
else()
  damips_skipped_tests(desktop "the real window needs X11, and the headers of SDL2 and X11")
endif()
