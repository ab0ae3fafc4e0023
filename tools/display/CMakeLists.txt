damips_library(display damips_machine)

# A page has a canvas to make its own images.
if(EMSCRIPTEN)
  set_source_files_properties(png.cpp PROPERTIES HEADER_FILE_ONLY ON)
else()
  target_link_libraries(damips_display PRIVATE stb::stb)
endif()
