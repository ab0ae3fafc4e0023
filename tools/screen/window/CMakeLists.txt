# Only SDL2's headers are needed here: the library is loaded when a window opens. Without them no window ever opens.
option(DAMIPS_WINDOW "Support a window, where SDL2's headers are installed" ON)

if(DAMIPS_WINDOW)
  find_path(SDL2_HEADERS SDL_gamecontroller.h PATH_SUFFIXES SDL2)
endif()
if(DAMIPS_WINDOW AND SDL2_HEADERS)
  damips_library(window FOLDERS sdl USES damips_launch PRIVATE damips_system)
  target_include_directories(damips_window SYSTEM PRIVATE ${SDL2_HEADERS})
else()
  message(STATUS "Building without SDL2, so there will be no window")
  damips_library(window FOLDERS none USES damips_launch PRIVATE damips_system)
endif()
