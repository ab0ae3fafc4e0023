# ncurses is linked statically where it can be, since loading it would slow the start of every command.
find_path(NCURSES_HEADERS curses.h PATH_SUFFIXES ncursesw)
find_library(NCURSES_LIBRARY NAMES libncursesw.a ncursesw)
find_library(TERMINFO_LIBRARY NAMES libtinfo.a tinfo)

if(UNIX AND NOT CMAKE_CROSSCOMPILING AND NCURSES_HEADERS AND NCURSES_LIBRARY)
  damips_library(full_screen FOLDERS ncurses PRIVATE ${NCURSES_LIBRARY} $<$<BOOL:${TERMINFO_LIBRARY}>:${TERMINFO_LIBRARY}>)
  target_include_directories(damips_full_screen SYSTEM PRIVATE ${NCURSES_HEADERS})
else()
  message(STATUS "Building without ncurses, so the debugger will have no full-screen view")
  damips_library(full_screen FOLDERS none)
endif()
