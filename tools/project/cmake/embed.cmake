# cmake -DROOT=FOLDER -DLIST=FILE -DOUTPUT=FILE -P embed.cmake
# Writes a BundledFile initialiser for each path in LIST, relative to ROOT. Every byte is escaped, so any file is safe.

file(READ ${LIST} paths)
set(rows "")
foreach(path IN LISTS paths)
  file(READ "${ROOT}/${path}" digits HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${digits}")
  string(APPEND rows "BundledFile{\"${path}\"sv, \"${escaped}\"sv},\n")
endforeach()
file(WRITE ${OUTPUT} "${rows}")
