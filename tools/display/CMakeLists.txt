damips_library(display damips_machine)
target_link_libraries(damips_display PRIVATE stb::stb)
