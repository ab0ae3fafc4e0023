# minizip::minizip, with zlib. Static copies are preferred, since a shared library slows every start.

find_path(minizip_INCLUDE_DIR minizip/unzip.h)
find_library(minizip_LIBRARY NAMES libminizip.a minizip)
find_library(minizip_ZLIB_LIBRARY NAMES libz.a z zlib)

if(minizip_INCLUDE_DIR AND minizip_LIBRARY AND minizip_ZLIB_LIBRARY)
  add_library(damips_minizip INTERFACE)
  target_include_directories(damips_minizip SYSTEM INTERFACE ${minizip_INCLUDE_DIR})
  target_link_libraries(damips_minizip INTERFACE ${minizip_LIBRARY} ${minizip_ZLIB_LIBRARY})
else()
  # zlib's own build leaves minizip out, so the few files that are needed are compiled here.
  enable_language(C)
  damips_fetch(zlib zlib SOURCE_SUBDIR do-not-build)
  FetchContent_GetProperties(zlib SOURCE_DIR zlib_folder)
  set(zlib_sources adler32 compress crc32 deflate inffast inflate inftrees trees uncompr zutil
                   contrib/minizip/ioapi contrib/minizip/unzip contrib/minizip/zip)
  list(TRANSFORM zlib_sources REPLACE "^.+$" "${zlib_folder}/\\0.c")
  add_library(damips_minizip STATIC ${zlib_sources})
  target_include_directories(damips_minizip SYSTEM PUBLIC ${zlib_folder} ${zlib_folder}/contrib)
endif()
add_library(minizip::minizip ALIAS damips_minizip)
