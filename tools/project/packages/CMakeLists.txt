# What is installed beside the program, and the static program of the tarball.

install(FILES ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/asm/examples TYPE DOC)
if(NOT UNIX OR CMAKE_CROSSCOMPILING)
  return()
endif()

# The links stay off the path, so that a real spim is never replaced or hidden.
set(links ${CMAKE_INSTALL_FULL_LIBEXECDIR}/damips)
file(RELATIVE_PATH program ${links} ${CMAKE_INSTALL_FULL_BINDIR}/damips)
foreach(name spim mars)
  file(CREATE_LINK ${program} ${CMAKE_CURRENT_BINARY_DIR}/${name} SYMBOLIC)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name} DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/damips)
endforeach()

file(GLOB sources CONFIGURE_DEPENDS manual/*.cpp)
add_executable(damips_write_manual ${sources})
damips_configure(damips_write_manual)
target_link_libraries(damips_write_manual PRIVATE damips_cli)
target_compile_options(damips_write_manual PRIVATE -O0)
set_target_properties(damips_write_manual PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)

set(pages damips.1 damips.bash _damips damips.fish)
add_custom_command(OUTPUT ${pages} COMMAND damips_write_manual ${PROJECT_VERSION} DEPENDS damips_write_manual
                   COMMENT "Writing the man page and the completions" VERBATIM)
add_custom_target(damips_manual ALL DEPENDS ${pages})

# Optional, so that a build of the program alone can be installed.
set(here ${CMAKE_CURRENT_BINARY_DIR})
set(share ${CMAKE_INSTALL_DATADIR})
install(FILES ${here}/damips.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 OPTIONAL)
install(FILES ${here}/damips.bash DESTINATION ${share}/bash-completion/completions RENAME damips OPTIONAL)
install(FILES ${here}/_damips DESTINATION ${share}/zsh/site-functions OPTIONAL)
install(FILES ${here}/damips.fish DESTINATION ${share}/fish/vendor_completions.d OPTIONAL)

# The linker warns of each function, such as dlopen, that would still need the system's C library.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_executable(damips_static EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/tools/cli/main/main.cpp static/stand_ins.cpp)
  damips_configure(damips_static)
  target_link_libraries(damips_static PRIVATE damips_cli)
  target_link_options(damips_static PRIVATE -static -s -Wl,--gc-sections -Wl,--fatal-warnings)
endif()
