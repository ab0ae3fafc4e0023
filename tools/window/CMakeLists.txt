# Only SDL2's headers are needed here: the library is loaded when a window opens. Without them no window ever opens.
option(DAMIPS_WINDOW "Support a window, where SDL2's headers are installed" ON)

damips_library(window damips_devices)
target_link_libraries(damips_window PRIVATE ${CMAKE_DL_LIBS})

if(DAMIPS_WINDOW)
  find_path(SDL2_HEADERS SDL_gamecontroller.h PATH_SUFFIXES SDL2)
endif()
file(GLOB left_out CONFIGURE_DEPENDS sdl/*.cpp)
if(DAMIPS_WINDOW AND SDL2_HEADERS)
  target_include_directories(damips_window SYSTEM PRIVATE ${SDL2_HEADERS})
  set(left_out no_window.cpp)
else()
  message(STATUS "Building without SDL2, so there will be no window")
endif()
set_source_files_properties(${left_out} PROPERTIES HEADER_FILE_ONLY ON)
