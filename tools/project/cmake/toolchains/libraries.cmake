# A cross build must not see the host's C library, so it looks only in build/cross, where tools/dev copies the host's
# header-only packages and unpacks zlib. Whatever is not there is fetched.
get_filename_component(damips_cross ${CMAKE_CURRENT_LIST_DIR}/../../../../build/cross ABSOLUTE)
set(CMAKE_FIND_ROOT_PATH ${damips_cross})
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
list(APPEND CMAKE_PREFIX_PATH ${damips_cross})
if(EXISTS ${damips_cross}/zlib/contrib/minizip/unzip.c)
  set(FETCHCONTENT_SOURCE_DIR_ZLIB ${damips_cross}/zlib CACHE PATH "")
endif()
