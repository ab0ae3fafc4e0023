# damips_bundled: the MIPS sources, bundled assignments and report page, embedded so that no other file is needed.

set(page ${PROJECT_SOURCE_DIR}/tools/grader/reports/page)
file(GLOB_RECURSE paths CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
     *.s *.inc ${PROJECT_SOURCE_DIR}/tools/grader/assignments/*
     ${page}/*.html ${page}/*.css ${page}/*.js)
list(SORT paths)
list(TRANSFORM paths PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE files)

# The list is rewritten only when it changes, which is how a removed file triggers a rebuild.
set(list ${CMAKE_CURRENT_BINARY_DIR}/bundled_files.txt)
file(GENERATE OUTPUT ${list} CONTENT "${paths}")

set(embed ${PROJECT_SOURCE_DIR}/tools/project/cmake/embed.cmake)
add_custom_command(
  OUTPUT bundled_files.inc
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DLIST=${list} -DOUTPUT=bundled_files.inc -P ${embed}
  DEPENDS ${embed} ${list} ${files}
  COMMENT "Embedding the bundled files"
  VERBATIM)

damips_library(bundled)
target_sources(damips_bundled PRIVATE bundled_files.inc)
target_include_directories(damips_bundled PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
